import type { Card } from '../engine/cards.ts';
import { hashText, Random } from '../engine/random.ts';
import type { Fighter } from '../engine/state.ts';
import type { Attendant, CardInput, Open, OpenCard, OpenRoll, RollInput } from '../engine/tables/live.ts';
import type { Seat } from './commands.ts';
import type { Frame } from './journal.ts';
import { isHero, mayAnswer } from './seats.ts';
import { readDrawn, readRoll, throwOn } from './typed.ts';

/** The foes whom one key plays: those of one round, and perhaps of one roster entry. */
export interface Mob {
  round: number;
  group?: number;
}

/** What the `appRolls` setting calls it. */
export function rollId(open: OpenRoll | OpenCard): string {
  return open.kind === 'roll' ? open.roll.id : 'card';
}

/** Answers rolls and draws while one command runs: from what was typed with it, or with the app's dice. */
export class Dealer implements Attendant {
  /** Typed and not yet used. */
  words: string[] = [];
  /** The fighter whose choice came with typed dice: they count for his first roll even if the app rolls for him. */
  typist = -1;
  /** They came with the choice that opens an action, so they are his own, even if another cuts in before he rolls. */
  hisOwn = false;
  /** The keys of the rolls that were left to the app. */
  readonly leftToApp = new Set<string>();
  /** The fighters whose dice the app rolls in this step. */
  app = new Set<number>();
  /** The key of a roll that must be asked, whoever would otherwise make it. */
  asked: string | undefined;
  mob: Mob | undefined;
  /** The frame being played on. */
  frame: Frame;
  private readonly seat: Seat;
  private readonly seed: number;
  private readonly newDice: number;

  constructor(frame: Frame, seat: Seat, seed: number, newDice: number) {
    this.frame = frame;
    this.seat = seat;
    this.seed = seed;
    this.newDice = newDice;
  }

  roll(open: OpenRoll): RollInput | undefined {
    const random = this.randomFor(open.key);
    if (this.isTypedFor(open)) return readRoll(open, this.words, random, this.seat.role === 'gm');
    if (!this.isAppsOwn(open)) return undefined;
    // Dice left to the app one at a time were still a person's doing, and undo treats them so.
    return { ...throwOn(open, open.faces, random), ...(this.leftToApp.has(open.key) ? {} : { app: true }) };
  }

  card(open: OpenCard): CardInput | undefined {
    const { key, pile } = open;
    if (this.isTypedFor(open)) return { key, card: readDrawn(open, this.words) };
    if (!this.isAppsOwn(open)) return undefined;
    const card = pile[this.randomFor(key).die(pile.length) - 1] as Card;
    return { key, card, ...(this.leftToApp.has(key) ? {} : { app: true }) };
  }

  byOrders(fighter: Fighter): boolean {
    const {
      mob,
      frame: { state },
    } = this;
    if (!mob || state.round !== mob.round || isHero(state, fighter)) return false;
    return mob.group === undefined || mob.group === fighter.persona.group;
  }

  /** What was typed and did not go to the roll that now waits, because it is not the typist's. */
  keptFrom(open: Open | undefined): string | undefined {
    return open?.kind === 'roll' && this.isSaved() ? this.words.join(' ').slice(0, 40) : undefined;
  }

  private isSaved(): boolean {
    return this.hisOwn && this.typist >= 0;
  }

  /** Typed words skip the rolls that the app always makes, and stop at one that this seat may not make. */
  private isTypedFor(open: OpenRoll | OpenCard): boolean {
    if (this.words.length === 0 || !mayAnswer(this.seat, open)) return false;
    if (open.fighter.id !== this.typist) return !this.isSaved() && !this.isAppsOwn(open);
    this.typist = -1;
    return true;
  }

  private isAppsOwn(open: OpenRoll | OpenCard): boolean {
    const { key, fighter, audience } = open;
    if (key === this.asked) return this.leftToApp.has(key);
    if (this.leftToApp.has(key) || this.app.has(fighter.id) || fighter.persona.appDice) return true;
    if (this.frame.settings.appRolls.includes(rollId(open)) || this.byOrders(fighter)) return true;
    const { state } = this.frame;
    // A hero whose wounds are no secret keeps his own dice.
    const inTheOpen = isHero(state, fighter) && state.scene.sides[fighter.side]?.disclosure === 'numbers';
    return audience === 'gm' && this.mob?.round === state.round && !inTheOpen;
  }

  /** The same question always gets the same dice, so undoing and redoing cannot fish for better. */
  private randomFor(key: string): Random {
    return new Random(this.seed, hashText(key, this.newDice));
  }
}
