import { gather, ruleDefiner, setting } from '../../engine/rules.ts';

export interface Hooks {
  /** Set by `convalescence`. It also lets Cure Light Injury work on anyone without a critical. */
  convalescence: { longer: boolean } | null;
  /** Set by `starting-wounds`. */
  startingWounds: { career: boolean } | null;
}

export type Rules = Hooks;

export const defineRule = ruleDefiner<Hooks>('wfrp1');

export const wisniewski = (section: number): { author: string; section: number } => ({
  author: 'Mateusz Wiśniewski',
  section,
});
export const scobin = { author: 'Scobin' };

export function compile(active: readonly Partial<Hooks>[]): Rules {
  return {
    convalescence: gather(active, 'convalescence').at(-1) ?? null,
    startingWounds: setting(active, 'startingWounds', null),
  };
}
