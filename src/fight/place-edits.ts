import { effectOf } from '../engine/effects.ts';
import { areEngaged, breakAway, disengage, engage, isFoe } from '../engine/engagement.ts';
import { fold } from '../engine/names.ts';
import { formRanks } from '../engine/ranks.ts';
import { Refusal } from '../engine/refusal.ts';
import { clearance, distanceBetween, isWithin, leeway, moveToward, startingPoint } from '../engine/space.ts';
import type { Fighter, Point, Scene } from '../engine/state.ts';
import type { Words } from '../engine/words.ts';
import { type Desk, type Editors, modifiersOf, note } from './edits.ts';
import { fighterCalled } from './handles.ts';
import { say as sayPlace } from './place-text.ts';
import { say } from './text.ts';

/** Ends the engagements that a move has stretched past reach. */
function loosen({ ruleset, play }: Desk, fighter: Fighter): void {
  for (const other of play.state.fighters) {
    if (!areEngaged(fighter, other) || isWithin(fighter, other, ruleset.space.reach * leeway)) continue;
    if (other.foe === fighter.id) disengage(play.state, other);
    if (fighter.foe === other.id) disengage(play.state, fighter);
  }
}

/** How `fighter` lies from `other`, as a step of length 1. From the same spot, it leads toward his own side. */
function bearing({ play }: Desk, fighter: Fighter, other: Fighter): Point {
  const { x, y } = isWithin(fighter, other, 0)
    ? startingPoint(fighter.side, play.state.scene.sides.length, 1)
    : { x: fighter.x - other.x, y: fighter.y - other.y };
  const length = Math.hypot(x, y);
  return { x: x / length, y: y / length };
}

/** Nearest first. */
function foesWithin({ ruleset, play }: Desk, fighter: Fighter, reaches: number): Fighter[] {
  return play.state.fighters
    .filter((other) => isFoe(fighter, other) && isWithin(fighter, other, ruleset.space.reach * reaches))
    .sort((one, other) => distanceBetween(fighter, one) - distanceBetween(fighter, other));
}

/** Steps him back from the nearest foe until he is clear of all. */
function standClear(desk: Desk, fighter: Fighter): void {
  const [nearest] = foesWithin(desk, fighter, clearance);
  if (!nearest || fighter.status !== 'fighting') return;
  const { x, y } = bearing(desk, fighter, nearest);
  const pace = desk.ruleset.space.reach / 2;
  do Object.assign(fighter, { x: fighter.x + x * pace, y: fighter.y + y * pace });
  while (foesWithin(desk, fighter, clearance).length > 0);
}

function pair({ play }: Desk, one: string, other: string): [Fighter, Fighter] {
  if (one === other) throw new Refusal(say('twoNeeded'));
  return [fighterCalled(play.state, one), fighterCalled(play.state, other)];
}

function opponents({ play }: Desk, fighter: Fighter): Fighter[] {
  return play.state.fighters.filter((other) => areEngaged(fighter, other));
}

type Setup = Pick<Scene, 'mapped' | 'grid' | 'picture'>;

function pictureChange(before: Setup['picture'], after: Setup['picture'], unit: Words): Words | null {
  if (!after) return before && sayPlace('pictureRemoved');
  const size = { width: Math.round(after.width * 10) / 10, unit };
  if (before?.id !== after.id) return sayPlace('pictureLaid', size);
  if (before.width !== after.width || before.height !== after.height) return sayPlace('pictureScaled', size);
  return before.x !== after.x || before.y !== after.y ? sayPlace('pictureMoved') : null;
}

function mapChanges(before: Setup, after: Setup, unit: Words): Words[] {
  const grid = after.grid > 0 ? sayPlace('grid', { size: after.grid, unit }) : sayPlace('gridRemoved');
  return [
    before.mapped === after.mapped ? null : sayPlace(after.mapped ? 'mapUsed' : 'mapPutAway'),
    pictureChange(before.picture, after.picture, unit),
    before.grid === after.grid ? null : grid,
  ].filter((change) => change !== null);
}

/** The GM's edits to where things are. */
export const placeEditors: Editors<'engage' | 'distance' | 'move' | 'map' | 'zone'> = {
  engage(desk, edit) {
    const { ruleset, play } = desk;
    const fighter = fighterCalled(play.state, edit.fighter);
    if (edit.foe === null) {
      breakAway(play.state, fighter);
      standClear(desk, fighter);
      note(desk, say('edit.free', { name: fighter.persona.name }));
    } else {
      const [, foe] = pair(desk, edit.fighter, edit.foe);
      const absent = [fighter, foe].find(({ status }) => status !== 'fighting');
      if (absent) throw new Refusal(say('notFighting', { name: absent.persona.name }));
      moveToward(play.state, fighter, foe, Number.POSITIVE_INFINITY, ruleset.space.reach);
      loosen(desk, fighter);
      engage(play.state, fighter, foe);
      note(desk, say('edit.engage', { one: fighter.persona.name, other: foe.persona.name }));
    }
    ruleset.changed?.(play, fighter);
  },

  distance(desk, edit) {
    const { ruleset, play } = desk;
    const [fighter, other] = pair(desk, edit.fighter, edit.from);
    const { x, y } = bearing(desk, fighter, other);
    Object.assign(fighter, { x: other.x + x * edit.distance, y: other.y + y * edit.distance });
    loosen(desk, fighter);
    const names = { one: fighter.persona.name, other: other.persona.name };
    note(desk, say('edit.distance', { ...names, distance: edit.distance, unit: ruleset.space.unit }));
    ruleset.changed?.(play, fighter);
  },

  move(desk, edit) {
    const { ruleset, play } = desk;
    const fighter = fighterCalled(play.state, edit.fighter);
    const distance = Math.round(distanceBetween(fighter, edit.to) * 10) / 10;
    const before = opponents(desk, fighter);
    Object.assign(fighter, edit.to);
    loosen(desk, fighter);
    const [foe] = foesWithin(desk, fighter, leeway);
    if (foe && fighter.foe < 0 && fighter.status === 'fighting' && !fighter.persona.hidden) {
      moveToward(play.state, fighter, foe, Number.POSITIVE_INFINITY, ruleset.space.reach);
      engage(play.state, fighter, foe);
    }
    note(desk, say('edit.move', { name: fighter.persona.name, distance, unit: ruleset.space.unit }));
    ruleset.changed?.(play, fighter);
    const after = opponents(desk, fighter);
    for (const other of new Set([...before, ...after])) {
      const names = { one: fighter.persona.name, other: other.persona.name };
      if (!after.includes(other)) note(desk, sayPlace('parted', names));
      if (!before.includes(other)) note(desk, say('edit.engage', names));
    }
  },

  map(desk, edit) {
    const { state } = desk.play;
    const { scene } = state;
    const opened = edit.mapped === true && !scene.mapped;
    const { mapped = scene.mapped, grid = scene.grid, picture = scene.picture } = edit;
    const changes = mapChanges(scene, { mapped, grid, picture }, desk.ruleset.space.unit);
    Object.assign(scene, { mapped, grid, picture });
    if (opened) formRanks(state, state.fighters, desk.ruleset.space.reach);
    for (const change of changes.length > 0 ? changes : [say('edit.map')]) note(desk, change);
  },

  zone(desk, { index, zone }) {
    const { zones } = desk.play.state.scene;
    if (index !== undefined && !zones[index]) throw new Refusal(say('noSuchThing'));
    const drawn = (zone ? [zone] : []).map(({ modifiers: amounts, except, ...shape }) => {
      const modifiers = modifiersOf(desk.ruleset, amounts);
      return {
        ...shape,
        except: except.map(fold),
        effect: modifiers.length > 0 ? effectOf('', shape.name, modifiers) : null,
      };
    });
    const [old] = zones.splice(index ?? zones.length, 1, ...drawn);
    if (zone) note(desk, sayPlace(old ? 'zoneChanged' : 'zoneDrawn', { name: zone.name }));
    else note(desk, old ? sayPlace('zoneRemoved', { name: old.name }) : say('edit.map'));
  },
};
