import type { Audience } from '../../engine/display.ts';
import { compileRules, playOf, type Ruleset } from '../../engine/ruleset.ts';
import { speaker } from '../../engine/speak.ts';
import { type Fighter, type FightState, fighterAt } from '../../engine/state.ts';
import type { Play } from '../../engine/table.ts';
import { LiveTable } from '../../engine/tables/live.ts';
import type { Term } from '../../engine/terms.ts';
import type { Argument, Language, Words } from '../../engine/words.ts';
import type { Seat } from '../commands.ts';
import { isHero } from '../dealer.ts';
import type { Moment } from '../moment.ts';
import { isUnseen, onlooker } from '../run.ts';
import { say } from '../text.ts';
import type { TermView } from '../view-types.ts';

const dieLetters: Record<Language, string> = { en: 'd', pl: 'k', de: 'W' };

/** One seat looking at one moment. Every judgement of who may know what is made here. */
export class Viewer {
  readonly moment: Moment;
  readonly seat: Seat;
  readonly isGm: boolean;
  readonly ruleset: Ruleset;
  readonly state: FightState;
  /** For the ruleset's display functions. */
  readonly play: Play;
  private readonly language: Language;
  /** The names that this seat must not hear, and what it hears instead. */
  private readonly disguises = new Map<string, Words>();

  constructor(moment: Moment, seat: Seat, language: Language) {
    const { ruleset, frame } = moment;
    this.moment = moment;
    this.seat = seat;
    this.isGm = seat.role === 'gm';
    this.ruleset = ruleset;
    this.state = frame.state;
    this.language = language;
    const play = playOf(
      ruleset,
      frame.state,
      new LiveTable([], {}, '', onlooker),
      compileRules(ruleset, frame.state.scene.rules),
    );
    // Without the game's facts no house rule that turns on them applies, so a player's figures cannot betray his Wounds.
    this.play = this.isGm ? play : { ...play, facts: {} };
    for (const fighter of this.isGm ? [] : frame.state.fighters) {
      const { name, alias } = fighter.persona;
      if (!this.sees(fighter)) this.disguises.set(name, say('someone'));
      else if (alias !== '' && !this.owns(fighter)) this.disguises.set(name, alias);
    }
  }

  /** The GM owns everyone. */
  owns(fighter: Fighter | undefined): boolean {
    return this.seat.role === 'gm' || (fighter !== undefined && this.seat.fighters.includes(fighter.persona.handle));
  }

  sees(fighter: Fighter): boolean {
    return this.owns(fighter) || !isUnseen(fighter);
  }

  may(audience: Audience, fighter: Fighter | undefined): boolean {
    if (this.isGm || audience === 'all') return true;
    if (audience === 'wounds')
      return fighter !== undefined && this.state.scene.sides[fighter.side]?.disclosure === 'numbers';
    return audience === 'owner' && this.owns(fighter);
  }

  /** Whether it may know all these fields of a fighter, or without one, of the state. */
  mayRead(fields: readonly string[], fighter?: Fighter): boolean {
    if (this.isGm) return true;
    const audiences: Readonly<Record<string, Audience>> = this.ruleset.audiences[fighter ? 'fighter' : 'state'];
    return fields.every((field) => this.may(audiences[field] ?? 'gm', fighter));
  }

  /** Players learn whom the fight is waiting for only among themselves. */
  mayAwait(fighter: Fighter): boolean {
    return this.owns(fighter) || (this.sees(fighter) && isHero(this.state, fighter));
  }

  handle(id: number): string {
    return fighterAt(this.state, id).persona.handle;
  }

  /** The handles of those whom it sees. */
  handles(ids: readonly number[]): string[] {
    return ids
      .flatMap((id) => this.state.fighters[id] ?? [])
      .filter((fighter) => this.sees(fighter))
      .map(({ persona }) => persona.handle);
  }

  name(fighter: Fighter): string {
    return this.owns(fighter) || fighter.persona.alias === '' ? fighter.persona.name : fighter.persona.alias;
  }

  /** Rules put names into their words freely, so a name that this seat must not hear is swapped on the way out. */
  speak(words: Words): string {
    return speaker(this.language)(this.disguises.size === 0 ? words : (this.disguise(words) as Words));
  }

  dice(notation: string): string {
    return notation.replace(/(?<![a-z])d(?=\d)/g, dieLetters[this.language]);
  }

  ruleName(id: string): string {
    return this.speak(
      this.ruleset.rules.find((rule) => rule.id === id)?.name ?? (id.startsWith('house:') ? say('houseRule') : id),
    );
  }

  /** The terms that it may know. One with no `of` is `owner`'s. */
  terms(terms: readonly Term[], owner: Fighter | undefined): TermView[] {
    return terms
      .filter(({ of }) => this.owns(of === undefined ? owner : this.state.fighters[of]))
      .map(({ label, value, op, rule }) => ({
        label: this.speak(label),
        value,
        ...(op && { op }),
        ...(rule && { rule: this.ruleName(rule) }),
      }));
  }

  private disguise(value: Argument): Argument {
    if (typeof value === 'number') return value;
    if (typeof value === 'string') return this.disguises.get(value) ?? value;
    if (!('key' in value)) return value.map((item) => this.disguise(item) as Words | number);
    if (!value.args) return value;
    return {
      key: value.key,
      args: Object.fromEntries(Object.entries(value.args).map(([name, arg]) => [name, this.disguise(arg)])),
    };
  }
}
