import { t } from '../text/define.ts';
import { defineRule } from '../types.ts';

export const woundPerRaise = defineRule({
  id: 'wound-per-raise',
  name: t('A Wound for each raise', 'Rana za każde Przebicie', 'Eine Wunde je Steigerung'),
  summary: t(
    'Damage deals one Wound for each full 4 over Toughness, instead of one at most.',
    'Obrażenia zadają Ranę za każde pełne 4 ponad Wytrzymałość, a nie najwyżej jedną.',
    'Schaden verursacht eine Wunde je volle 4 über der Robustheit statt höchstens einer.',
  ),
  hooks: () => ({ woundsPerHit: Infinity }),
});
