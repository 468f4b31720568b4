import { expect, test } from 'vitest';
import { buildEncounter } from '../encounter/read.ts';
import { systems } from '../systems/index.ts';
import { simulate } from './simulate.ts';

// Each duel is worked out here from the games' rules, with none of the engine's code, and then simulated.

type Chances<T> = [outcome: T, chance: number][];
type Pair = [number, number];
type Ending = 'first' | 'second' | 'draw';

function branch<T, U>(chances: Chances<T>, next: (outcome: T) => Chances<U>): Chances<U> {
  const merged = new Map<string, [U, number]>();
  for (const [outcome, chance] of chances) {
    for (const [after, more] of next(outcome)) {
      const key = String(after);
      merged.set(key, [after, (merged.get(key)?.[1] ?? 0) + chance * more]);
    }
  }
  return [...merged.values()].filter(([, chance]) => chance > 1e-12);
}

const surely = <T>(outcome: T): Chances<T> => [[outcome, 1]];
const passes = (chance: number): Chances<boolean> => [
  [true, chance],
  [false, 1 - chance],
];
const die = (sides: number): Chances<number> => Array.from({ length: sides }, (_, face) => [face + 1, 1 / sides]);
const plus = (one: Chances<number>, other: Chances<number>) =>
  branch(one, (a) => other.map(([b, chance]) => [a + b, chance]));
const exploding = (sides: number, left = 9): Chances<number> =>
  branch(die(sides), (face) =>
    face === sides && left > 0 ? plus(surely(face), exploding(sides, left - 1)) : surely(face),
  );

/** Follows the chain round by round. */
function solve<State>(start: State, round: (state: State) => Chances<State | Ending>) {
  const known = new Map<string, Chances<State | Ending>>();
  const result = { first: 0, second: 0, draw: 0, rounds: 0, squares: 0 };
  let open = surely<State | Ending>(start);
  for (let rounds = 1; open.length > 0; rounds++) {
    const after = branch(open, (state) => {
      if (!known.has(String(state))) known.set(String(state), round(state as State));
      return known.get(String(state));
    });
    for (const [ending, chance] of after.filter(([state]) => typeof state === 'string')) {
      result[ending as Ending] += chance;
      result.rounds += rounds * chance;
      result.squares += rounds * rounds * chance;
    }
    open = after.filter(([state]) => typeof state !== 'string');
  }
  expect(result.first + result.second + result.draw).toBeCloseTo(1, 6);
  return result;
}

async function expectSimulated(exact: ReturnType<typeof solve>, file: object, duellists: object[]) {
  const fights = 60_000;
  const sides = duellists.map((entry, side) => ({ fighters: [{ name: `Duellist ${side}`, ...entry }] }));
  const report = await simulate(buildEncounter({ ...file, sides }, systems), { fights });
  const near = (found: number, mean: number, variance = mean * (1 - mean)) =>
    expect(Math.abs(found - mean), `${found} for ${mean}`).toBeLessThanOrEqual(4 * Math.sqrt(variance / fights));
  near(report.sides[0].win, exact.first);
  near(report.sides[1].win, exact.second);
  near(report.draws, exact.draw);
  near(report.rounds.mean, exact.rounds, exact.squares - exact.rounds ** 2);
}

function ending(firstDown: boolean, secondDown: boolean): Ending | undefined {
  if (firstDown) return secondDown ? 'draw' : 'second';
  return secondDown ? 'first' : undefined;
}

test.each([
  ['one is quicker', 50],
  ['both strike at once', 30],
])('a WFRP duel with winning, additional damage and Sudden Death, where %s', async (_order, initiative) => {
  const duellists = [
    { WS: 38, S: 3, T: 3, W: 5, I: initiative },
    { WS: 47, S: 3, T: 4, W: 4, I: 30 },
  ];
  const kills = [0, 0.5, 0.6, 0.7, 0.8, 0.91, 1];
  const furtherDice = exploding(6);

  /** The harm done, and 1 if it kills. */
  function blow(by: number, winner: number, woundsLeft: number): Chances<Pair> {
    const [{ WS, S }, { T }] = [duellists[by], duellists[1 - by]];
    const damage = branch(die(6), (face) =>
      face < 6
        ? surely(face)
        : branch(passes(WS / 100), (confirmed) => (confirmed ? plus(surely(6), furtherDice) : surely(6))),
    );
    const harm = branch(passes((WS + (winner === by ? 10 : 0)) / 100), (hit) =>
      hit ? branch(damage, (rolled) => surely(Math.max(0, rolled + S - T))) : surely(0),
    );
    return branch(harm, (amount) =>
      branch(passes(kills[Math.max(0, Math.min(6, amount - woundsLeft))]), (killed) => surely<Pair>([amount, +killed])),
    );
  }

  const exact = solve([5, 4, -1], ([first, second, winner]) => {
    const answer = blow(1, winner, first);
    return branch(blow(0, winner, second), ([dealt, killed]) =>
      branch(killed && initiative > 30 ? surely<Pair>([0, 0]) : answer, ([taken, dies]) => {
        const winning = dealt === taken ? -1 : Number(taken > dealt);
        return surely(ending(!!dies, !!killed) ?? [Math.max(0, first - taken), Math.max(0, second - dealt), winning]);
      }),
    );
  });
  const kit = { A: 1, weapons: ['sword'], orders: { attack: 'plain', defend: 'none' } };
  const entries = duellists.map((each) => ({ ...each, ...kit }));
  await expectSimulated(exact, { system: 'wfrp1', preset: 'core', rules: { 'sudden-death': true } }, entries);
});

test('a Savage Worlds duel with cards, raises, Shaken and recovery', async () => {
  const duellists = [
    { fighting: 8, spirit: 4, parry: 6, toughness: 8, wounds: 2 },
    { fighting: 6, spirit: 8, parry: 5, toughness: 9, wounds: 3 },
  ];
  const swordAndStrength = plus(exploding(8), exploding(8));
  const withRaise = plus(swordAndStrength, exploding(6));
  // 0 for nothing, 1 for Shaken, 2 for a Wound as well.
  const blows = [0, 1].map((by) => {
    const { parry, toughness } = duellists[1 - by];
    return branch(exploding(duellists[by].fighting), (roll) =>
      roll < parry
        ? surely(0)
        : branch(roll >= parry + 4 ? withRaise : swordAndStrength, (damage) =>
            surely(+(damage >= toughness) + +(damage >= toughness + 4)),
          ),
    );
  });

  /** The state is both fighters' Wounds left, and then whether each is Shaken. */
  function turn(state: number[], by: number): Chances<number[]> {
    if (state[0] === 0 || state[1] === 0) return surely(state);
    return branch(passes(state[2 + by] ? 1 - 3 / duellists[by].spirit : 1), (acts) =>
      acts
        ? branch(blows[by], (result) =>
            surely(
              state
                .with(2 + by, 0)
                .with(3 - by, result > 0 ? 1 : state[3 - by])
                .with(1 - by, state[1 - by] - +(result === 2)),
            ),
          )
        : surely(state),
    );
  }

  const exact = solve([2, 3, 0, 0], (state) =>
    branch(die(2), (higherCard) =>
      branch(
        branch(turn(state, higherCard - 1), (midway) => turn(midway, 2 - higherCard)),
        (after) => surely(ending(after[0] === 0, after[1] === 0) ?? after),
      ),
    ),
  );
  const entries = duellists.map(({ fighting, spirit, ...stated }) => ({
    kind: 'figure',
    attributes: { agility: 'd6', smarts: 'd6', spirit: `d${spirit}`, strength: 'd8', vigor: 'd6' },
    skills: { fighting: `d${fighting}` },
    weapons: ['long-sword'],
    orders: { attack: 'plain', defend: 'none' },
    ...stated,
  }));
  await expectSimulated(exact, { system: 'savage', preset: 'quick' }, entries);
});

test('a Fen duel, where the better check strikes with the difference', async () => {
  const shortSwordChops = [2, 3, 3, 4, 5, 5, 6, 7, 7, 9];
  const hands = [1, 2, 3, 4, 5].reduce(
    (sofar) =>
      branch(sofar, (dice) => branch(die(10), (face) => surely([...dice, face].sort((one, other) => one - other)))),
    surely<number[]>([]),
  );
  const check = (one: number, other: number) => branch(hands, (dice) => surely(dice[one - 1] + dice[other - 1]));
  const lead = plus(
    check(4, 3),
    check(3, 3).map(([result, chance]) => [-result, chance]),
  );
  const exact = solve([9, 14], ([first, second]) =>
    branch(lead, (advantage) => {
      const harm = shortSwordChops[Math.min(10, Math.abs(advantage)) - 1];
      const after = [first - (advantage < 0 ? harm : 0), second - (advantage > 0 ? harm : 0)];
      return surely(ending(after[0] <= 0, after[1] <= 0) ?? after);
    }),
  );
  const entries = [
    [4, 9],
    [3, 14],
  ].map(([agility, hitPoints]) => ({
    attributes: { strength: 3, agility, constitution: 3, dexterity: 3, will: 3 },
    skills: { 'short-sword': 3 },
    weapons: ['short-sword'],
    hitPoints,
    orders: { attack: 'plain', defend: 'none', damageType: 'chop' },
  }));
  await expectSimulated(exact, { system: 'fen', rules: { endurance: false, bleeding: false } }, entries);
});
