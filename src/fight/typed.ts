import { type Card, cardMark, readCard } from '../engine/cards.ts';
import { type Die, distribution, facesByDie, goesOn, throwDice } from '../engine/dice.ts';
import { fold } from '../engine/names.ts';
import { failWords, passWords, totalWords } from '../engine/outcomes.ts';
import type { Random } from '../engine/random.ts';
import type { OpenCard, OpenRoll, RollInput } from '../engine/tables/live.ts';
import { Mistyped } from './run.ts';
import { say } from './text.ts';

// Real dice and cards, as people type them.

export function wordsOf(line: string): string[] {
  return line
    .replaceAll('=', ' total ')
    .split(/[\s,;+]+/)
    .filter((word) => word !== '');
}

/** Throws the dice with `faces` as their first faces. Without `random`, it stops at the first die that is lacking. */
export function throwOn(
  { key, dice }: OpenRoll,
  faces: readonly number[],
  random?: Random,
): RollInput & { wanted?: number } {
  const all: number[] = [];
  let wanted: number | undefined;
  const die = (sides: number): number => {
    const face = faces[all.length] ?? random?.die(sides);
    wanted ??= face === undefined ? sides : undefined;
    // Any face that does not explode will do to reach the end.
    return face ?? 0;
  };
  const outcome = throwDice(dice, { die }, all);
  return wanted === undefined ? { key, faces: all, outcome } : { key, faces: [...faces], wanted };
}

/** The die that the next face belongs to, how often it has exploded so far, and how many dice are left with it. */
export function dieAfter(
  { dice }: OpenRoll,
  faces: readonly number[],
): { die: Die; again: number; left: number } | undefined {
  const thrown = facesByDie(dice, faces);
  const last = thrown.at(-1);
  const again = last && goesOn(dice.dice[thrown.length - 1] as Die, last) ? last.length : 0;
  const index = thrown.length - Math.sign(again);
  const die = dice.dice[index];
  return die && { die, again, left: dice.dice.length - index };
}

/** One die's faces from one word: a face, `0` or `00` for the highest, or an exploding die's total. */
function facesOf(word: string, { sides, explodes }: Die, again: number, several: boolean): number[] {
  const value = /^\d{1,6}$/.test(word) ? Number(word) : -1;
  if (value === 0 && (sides === 10 || sides === 100)) return [sides];
  if (value >= 1 && value <= sides) return [value];
  const highs = Math.min(Math.floor(value / sides), explodes - again);
  const rest = value - highs * sides;
  if (highs >= 1 && highs < 200 && rest >= 1 && rest <= sides) return [...new Array<number>(highs).fill(sides), rest];
  throw new Mistyped(say(several && value > 0 ? 'notAFace' : 'notOnDie', { word: word.slice(0, 20), sides }));
}

/** An outcome drawn fairly from those that fit, so that a bare "hit" still has a location. */
function fitting(open: OpenRoll, fits: (outcome: number) => boolean, random: Random): number | undefined {
  const outcomes = [...distribution(open.dice).chances].filter(([outcome]) => fits(outcome));
  let left = random.fraction() * outcomes.reduce((sum, [, chance]) => sum + chance, 0);
  for (const [outcome, chance] of outcomes) {
    left -= chance;
    if (left < 0) return outcome;
  }
  return outcomes.at(-1)?.[0];
}

function readOutcome(open: OpenRoll, words: string[], random: Random, byGm: boolean): RollInput | undefined {
  const { key, roll, dice, a, b } = open;
  const first = fold(words[0] ?? '');
  const passed = passWords.includes(first);
  let fits: (outcome: number) => boolean;
  let typed: string;
  if (totalWords.includes(first)) {
    typed = words.splice(0, 2)[1] ?? '';
    const total = /^[-−]?\d+$/.test(typed) ? Number(typed.replace('−', '-')) : Number.NaN;
    fits = (outcome) => (roll.total?.(outcome, a, b) ?? outcome) === total;
  } else if (passed || failWords.includes(first)) {
    // A player cannot know whether he passed, and the dice picked for him would tell him of the target.
    if (!byGm || !roll.passes) throw new Mistyped(say(byGm ? 'notATest' : 'ownDice'));
    typed = words.shift() ?? '';
    fits = (outcome) => roll.passes?.(roll.read(outcome, a, b)) === passed;
  } else {
    return undefined;
  }
  const outcome = fitting(open, fits, random);
  if (outcome === undefined) throw new Mistyped(say('impossible', { word: typed.slice(0, 20) }));
  return { key, faces: dice.plain > 0 ? [outcome] : [], outcome };
}

/** Takes from `words` as many as the roll needs. If they run out first, the input has no outcome yet. */
export function readRoll(open: OpenRoll, words: string[], random: Random, byGm: boolean): RollInput {
  const outcome = readOutcome(open, words, random, byGm);
  if (outcome) return outcome;
  const dice = open.dice.dice;
  // A pool of small dice may be typed without spaces: 11479.
  const left = dice.length - open.faces.length;
  if (left > 2 && words[0]?.length === left && dice.every(({ sides, explodes }) => sides <= 10 && explodes === 0)) {
    words.splice(0, 1, ...words[0]);
  }
  const faces = [...open.faces];
  for (let next = dieAfter(open, faces); next && words.length > 0; next = dieAfter(open, faces)) {
    faces.push(...facesOf(words.shift() ?? '', next.die, next.again, dice.length > 1));
  }
  const { wanted: _, ...input } = throwOn(open, faces);
  return input;
}

export function readDrawn({ pile }: OpenCard, words: string[]): Card {
  // Rank and suit may be typed apart: K pik.
  const apart = readCard(words[0] ?? '').length === 0 && readCard(words.slice(0, 2).join('')).length > 0;
  const word = words.splice(0, apart ? 2 : 1).join('');
  const meant = readCard(word);
  if (meant[0] === undefined) throw new Mistyped(say('notACard', { word: word.slice(0, 20) }));
  const card = meant.find((candidate) => pile.includes(candidate));
  if (card === undefined) throw new Mistyped(say('cardGone', { card: cardMark(meant[0]) }));
  return card;
}
