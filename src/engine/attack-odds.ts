import { compileRules, playOf, type Ruleset } from './ruleset.ts';
import { type FightState, fighterAt } from './state.ts';
import { enumerate } from './tables/exact.ts';

export interface AttackOdds {
  hit: number;
  /** From each amount, lowest first, to its chance. */
  harm: Map<number, number>;
  harmToAttacker: Map<number, number>;
  /** The chance of each of the ruleset's `attackMarks`. */
  marks: Record<string, number>;
  cut: number;
}

function add(chances: Map<number, number>, amount: number, chance: number): void {
  chances.set(amount, (chances.get(amount) ?? 0) + chance);
}

function sorted(chances: Map<number, number>): Map<number, number> {
  return new Map([...chances].sort(([one], [other]) => one - other));
}

export function attackOdds(
  ruleset: Ruleset,
  state: FightState,
  attacker: number,
  target: number,
  range?: string | number,
): AttackOdds {
  const rules = compileRules(ruleset, state.scene.rules);
  const harm = new Map<number, number>();
  const harmToAttacker = new Map<number, number>();
  const marks = Object.fromEntries(ruleset.attackMarks.map(({ id }) => [id, 0]));
  let hit = 0;
  const { cut } = enumerate(
    (table) => {
      const copy = ruleset.copy(state);
      return ruleset.attack(
        playOf(ruleset, copy, table, rules),
        fighterAt(copy, attacker),
        fighterAt(copy, target),
        range,
      );
    },
    (result, chance) => {
      if (result.hit) hit += chance;
      add(harm, result.harm, chance);
      add(harmToAttacker, result.harmToAttacker, chance);
      for (const mark of result.marks) marks[mark] = (marks[mark] ?? 0) + chance;
    },
  );
  return { hit, harm: sorted(harm), harmToAttacker: sorted(harmToAttacker), marks, cut };
}
