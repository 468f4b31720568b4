import { defineText } from '../../../engine/words.ts';
import { t } from './define.ts';

const texts = {
  shaken: t('Shaken', 'Szok', 'Angeschlagen'),
  distracted: t('Distracted', 'Zmylony', 'Abgelenkt'),
  vulnerable: t('Vulnerable', 'Odsłonięty', 'Verwundbar'),
  stunned: t('Stunned', 'Porażony', 'Betäubt'),
  prone: t('Prone', 'Na ziemi', 'Liegend'),
  entangled: t('Entangled', 'Pochwycony', 'Festgehalten'),
  bound: t('Bound', 'Unieruchomiony', 'Gebunden'),
  fatigue: t('Fatigue', 'Zmęczenie', 'Erschöpfung'),
  defending: t('Defending', 'W obronie', 'Verteidigt sich'),
  aiming: t('Aiming', 'Celuje', 'Zielt'),
  berserk: t('Berserk', 'Szał', 'Raserei'),
  bleeding: t('Bleeding Out', 'Konanie', 'Verblutet'),
  surprised: t('Surprised', 'Zaskoczenie', 'Überrascht'),
};

export type ConditionId = keyof typeof texts;

export const sayCondition = defineText('savage.condition', texts);
