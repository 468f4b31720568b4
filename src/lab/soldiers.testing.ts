import { buildEncounter, type Encounter } from '../encounter/read.ts';
import type { Ruleset } from '../engine/ruleset.ts';

/** An ordinary armed and armoured fighter of each game, and a distance that takes him more than a round to cross. */
const soldiers: Record<string, { entry: object; far: number }> = {
  wfrp1: {
    entry: { M: 4, WS: 40, BS: 30, S: 3, T: 3, W: 8, I: 35, A: 1, weapons: ['sword'], armour: ['mail-shirt'] },
    far: 30,
  },
  savage: {
    entry: {
      attributes: { agility: 'd6', smarts: 'd6', spirit: 'd6', strength: 'd8', vigor: 'd6' },
      skills: { fighting: 'd6' },
      weapons: ['long-sword'],
      armour: ['thick-leather'],
    },
    far: 15,
  },
  fen: {
    entry: {
      attributes: { strength: 3, agility: 3, constitution: 3, dexterity: 2, will: 3 },
      skills: { longsword: 3, courage: 2 },
      weapons: ['longsword'],
    },
    far: 30,
  },
};

export function farApart(ruleset: Ruleset): number {
  return soldiers[ruleset.id]?.far ?? 0;
}

/** So many soldiers against as many, each with `more` written over his entry. */
export function melee(ruleset: Ruleset, count: number, file: object = {}, more: object = {}): Encounter {
  const sides = ['Red', 'Blue'].map((name) => ({
    name,
    fighters: [{ name, count, ...soldiers[ruleset.id]?.entry, ...more }],
  }));
  return buildEncounter({ system: ruleset.id, sides, ...file }, [ruleset]);
}
