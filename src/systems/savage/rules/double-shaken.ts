import { t } from '../text/define.ts';
import { defineRule } from '../types.ts';

export const doubleShaken = defineRule({
  id: 'double-shaken',
  name: t('Shaken twice', 'Podwójny Szok', 'Zweimal angeschlagen'),
  summary: t(
    'Damage that Shakes someone who is already Shaken deals a Wound.',
    'Obrażenia, które wywołują Szok u kogoś, kto już jest w Szoku, zadają Ranę.',
    'Schaden, der bereits Angeschlagene erneut anschlägt, verursacht eine Wunde.',
  ),
  hooks: () => ({ shakenAgain: 1 }),
});
