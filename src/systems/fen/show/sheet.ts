import type { Audiences, Badge, Band, Panel } from '../../../engine/display.ts';
import type { Words } from '../../../engine/words.ts';
import { skillName } from '../data/skills.ts';
import { writeRow } from '../data/weapons.ts';
import { describeTechnique } from '../fields.ts';
import { hitPointsLeft, integrityLeft, weaponInHand } from '../fighter.ts';
import { baseMove, freeMove, readyToShoot } from '../free/plans.ts';
import { usableOpenings } from '../melee/bonus.ts';
import { meleeRadius } from '../melees.ts';
import { sayTrait } from '../text/ask.ts';
import { sayEntry } from '../text/entry.ts';
import { sayName } from '../text/names.ts';
import { say } from '../text/sheet.ts';
import type { FenFighter, FenPlay } from '../types.ts';
import { protectionOf } from '../values.ts';
import { bleedingLevel } from '../wounds.ts';
import { checkOf } from './figures.ts';

export const audiences: Audiences<FenPlay> = {
  fighter: {
    profile: 'owner',
    weapon: 'all',
    prepared: 'all',
    weaponStates: 'all',
    wear: 'owner',
    shieldWear: 'owner',
    lost: 'wounds',
    wounds: 'wounds',
    seeping: 'wounds',
    strain: 'owner',
    sprints: 'owner',
    melee: 'all',
    plan: 'owner',
    stance: 'owner',
    now: 'owner',
    last: 'owner',
  },
  state: { phase: 'all', count: 'all', melees: 'gm', watchful: 'gm', guarded: 'gm' },
};

export function badges(play: FenPlay, fighter: FenFighter): Badge<FenPlay>[] {
  const { prepared, strain, now, last } = fighter;
  const level = play.rules.bleeds ? bleedingLevel(fighter) : 0;
  const state = fighter.weaponStates[fighter.weapon] ?? 'sound';
  const up = fighter.status === 'fighting';
  const badge = (
    label: Words,
    tone: Badge<FenPlay>['tone'],
    reads: Badge<FenPlay>['reads'],
    cure?: string,
  ): Badge<FenPlay> => ({
    label,
    tone,
    reads,
    ...(cure && { clear: { tool: 'condition', values: { condition: cure } } }),
  });
  return [
    level > 0 && badge(say('badge.bleeding', { level }), 'bad', ['wounds'], 'bandaged'),
    up &&
      play.rules.endures &&
      strain > 0 &&
      badge(say('badge.strain', { amount: strain }), 'bad', ['strain', 'lost'], 'steady'),
    up && last.stun > 0 && badge(say('badge.stun', { amount: last.stun }), 'bad', ['last'], 'clear-headed'),
    up &&
      prepared > 0 &&
      badge(say(prepared < readyToShoot ? 'badge.drawn' : 'badge.aimed'), 'good', ['prepared'], 'unprepared'),
    state !== 'sound' && badge(sayName(state), 'bad', ['weaponStates'], 'mended'),
    up && now.bound && badge(say('badge.bound'), 'plain', ['now']),
    usableOpenings(play, fighter).length > 0 && badge(say('badge.opening'), 'good', ['now']),
  ].filter((found) => found !== false);
}

function weaponItems(play: FenPlay, fighter: FenFighter): Panel<FenPlay>['items'] {
  return fighter.profile.weapons.map((weapon, index) => {
    const state = fighter.weaponStates[index] ?? 'sound';
    const items = [
      checkOf(play, fighter, weapon),
      ...(weapon.long ? [sayEntry('long')] : []),
      ...(weapon.kind === 'melee' ? [] : [`${weapon.range} m (+${weapon.step})`]),
      ...(state === 'sound' ? [] : [sayName(state)]),
    ];
    const take = { tool: 'wield', values: { weapon: String(index) }, label: say('takeInHand') };
    return { label: weapon.name, note: sayTrait('list', { items }), tools: index === fighter.weapon ? [] : [take] };
  });
}

export function panels(play: FenPlay, fighter: FenFighter): Panel<FenPlay>[] {
  const { armour, shield, techniques, skills } = fighter.profile;
  const pieces = armour.map(({ name, protection, stability, kg }, index) => {
    const left = Math.max(0, protection - (fighter.wear[index] ?? 0));
    return { label: name, note: say('armourNote', { left, protection, stability, kg }) };
  });
  if (shield) {
    const { name, bonus, integrity } = shield;
    pieces.push({ label: name, note: say('shieldNote', { bonus, integrity, left: integrityLeft(fighter) }) });
  }
  const all: Panel<FenPlay>[] = [
    { title: say('weapons'), reads: ['profile', 'weaponStates'], items: weaponItems(play, fighter) },
    {
      title: say('damageByAdvantage', { weapon: weaponInHand(fighter).name }),
      reads: ['profile'],
      items: weaponInHand(fighter).rows.map((row) => ({ label: sayName(row.type), note: writeRow(row) })),
    },
    { title: say('armour'), reads: ['profile', 'wear', 'shieldWear'], items: pieces },
    {
      title: say('techniques'),
      reads: ['profile'],
      items: techniques.map((technique) => ({ label: technique.name, note: describeTechnique(technique) })),
    },
    {
      title: say('skills'),
      reads: ['profile'],
      items: Object.entries(skills).map(([skill, rating]) => ({ label: skillName(skill), note: String(rating) })),
    },
    {
      title: say('wounds'),
      reads: ['wounds'],
      items: fighter.wounds.map(({ damage, type, bandaged }) => ({
        label: sayEntry('after.wound', { damage, type: sayName(type) }),
        ...(bandaged > 0 && { note: say('bandagedFor', { rounds: bandaged }) }),
      })),
    },
  ];
  return all.filter(({ items }) => items.length > 0);
}

export function bands(play: FenPlay, fighter: FenFighter): Band[] {
  const { kind, range, step } = weaponInHand(fighter);
  const free = freeMove(play, fighter);
  const ranges: Band[] = [
    { label: say('baseRange'), kind: 'range', radius: range },
    { label: say('rangeLess', { penalty: 5 }), kind: 'range', radius: range + 5 * step },
  ];
  return [
    { label: say('reach'), kind: 'reach', radius: meleeRadius },
    { label: say('move'), kind: 'move', radius: free },
    ...(kind === 'melee' ? [{ label: say('halfMove'), kind: 'move', radius: free + baseMove } as const] : ranges),
  ];
}

export function sheet(play: FenPlay, fighter: FenFighter): Record<string, unknown> {
  const { profile } = fighter;
  const weapon = weaponInHand(fighter);
  return {
    hitPoints: hitPointsLeft(fighter),
    fullHitPoints: profile.hitPoints,
    protection: protectionOf(play, fighter),
    attributes: profile.attributes,
    weapon: weapon.id,
    check: checkOf(play, fighter, weapon),
    techniques: profile.techniques.map(({ id }) => id),
  };
}
