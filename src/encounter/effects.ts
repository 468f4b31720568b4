import { type Clause, type Effect, never, plus } from '../engine/effects.ts';
import { commonFacts } from '../engine/facts.ts';
import { fold, lookUp, type Named } from '../engine/names.ts';
import type { Path } from '../engine/roster.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { speaker } from '../engine/speak.ts';
import type { Zone } from '../engine/state.ts';
import { unknownWord } from '../engine/switches.ts';
import { languages } from '../engine/words.ts';
import { refuse } from './problems.ts';
import type { WrittenEffect, WrittenTest, WrittenZone } from './schema.ts';

export function find<Item extends Named>(path: Path, items: readonly Item[], word: string): Item {
  const item = lookUp(items, word);
  if (item) return item;
  const ids = items.map(({ id }) => id);
  const names = items.flatMap(({ name }) => languages.map((language) => speaker(language)(name)));
  return refuse(path, unknownWord(word, ids.length <= 16 ? ids : [...ids, ...names]));
}

function clausesOf(ruleset: Ruleset, fact: string, test: WrittenTest | undefined, path: Path): Clause[] {
  const options = (ruleset.facts[fact] ?? commonFacts[fact])?.options;
  const word = (written: string): string => fold(options ? find(path, options, written).id : written);
  if (test === undefined) return [];
  if (typeof test === 'string') return [{ fact, test: 'is', value: word(test) }];
  if (typeof test !== 'object') return [{ fact, test: 'is', value: Number(test) }];
  if ('not' in test) return [{ fact, test: 'not', value: word(test.not) }];
  return (['atLeast', 'atMost'] as const).flatMap((bound) => {
    const value = test[bound];
    return value === undefined ? [] : [{ fact, test: bound, value }];
  });
}

/** `round` is the round in which it starts. */
export function readEffect(ruleset: Ruleset, written: WrittenEffect, path: Path, round = 1): Effect {
  return {
    id: '',
    name: written.name,
    rule: '',
    modifiers: ruleset.stats.flatMap(({ id }) => (written[id] ? [plus(id, Number(written[id]))] : [])),
    when: Object.entries(written.when ?? {}).flatMap(([fact, test]) =>
      clausesOf(ruleset, fact, test, [...path, 'when', fact]),
    ),
    except: (written.except ?? []).map(fold),
    end: written.rounds === undefined ? never : { at: 'round', round: round + written.rounds - 1 },
  };
}

export function readZone(ruleset: Ruleset, written: WrittenZone, path: Path): Zone {
  const effect = readEffect(ruleset, written, path);
  return {
    name: written.name,
    points: written.points.map(([x, y]) => ({ x, y })),
    cover: written.cover ?? 'none',
    hardGoing: written.hardGoing ?? false,
    except: [...effect.except],
    effect: effect.modifiers.length > 0 ? effect : null,
  };
}
