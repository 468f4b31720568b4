import { type Dice, diceOf, handful, highest } from '../../engine/dice.ts';
import { dieSides } from './data/traits.ts';

// Exact odds are remembered per handful, so each is made once.

function mark(explosions: number): string {
  return explosions === 1 ? '!1' : '!';
}

function traitTable(explodes: number): Dice[] {
  return dieSides.flatMap((sides) => [
    diceOf(1, sides, explodes),
    handful(
      `d${sides}${mark(explodes)} / d6${mark(explodes)}`,
      [
        { sides, explodes },
        { sides: 6, explodes },
      ],
      highest,
    ),
  ]);
}

const endless = traitTable(Infinity);
const once = traitTable(1);

/** The Trait die, then the Wild Die. The better counts, so an outcome of 1 is a 1 on both. */
export function traitDice(sides: number, wild: boolean, explosions: number): Dice {
  return (explosions === 1 ? once : endless)[sides - 4 + (wild ? 1 : 0)] as Dice;
}

const running = dieSides.map((sides) => diceOf(1, sides));

export function runningDice(sides: number): Dice {
  return running[(sides - 4) / 2] as Dice;
}

/** A handful of damage dice, and the handfuls that one more die makes of it. */
export interface Pool {
  readonly dice: Dice;
  readonly explodes: number;
  readonly larger: (Pool | undefined)[];
}

function poolOf(sides: readonly number[], explodes: number): Pool {
  const notation = sides.map((die) => `d${die}${mark(explodes)}`).join('+');
  const dice = handful(
    notation,
    sides.map((die) => ({ sides: die, explodes })),
  );
  return { dice, explodes, larger: dieSides.map(() => undefined) };
}

const noEndlessDice = poolOf([], Infinity);
const noOnceDice = poolOf([], 1);

export function emptyPool(explosions: number): Pool {
  return explosions === 1 ? noOnceDice : noEndlessDice;
}

function grow(pool: Pool, sides: number): Pool {
  const larger = poolOf([...pool.dice.dice.map((die) => die.sides), sides], pool.explodes);
  pool.larger[(sides - 4) >> 1] = larger;
  return larger;
}

export function withDie(pool: Pool, sides: number): Pool {
  return pool.larger[(sides - 4) >> 1] ?? grow(pool, sides);
}
