import { isWithin, moveToward, startingPoint } from './space.ts';
import { type Fighter, type FightState, fighterAt } from './state.ts';

const abreast = 10;

/**
 * Without a map a side stands on one spot. This draws up those of `fighters` who share a spot in ranks facing the
 * foe, `reach` apart, and brings each back within reach of whom he was fighting.
 */
export function formRanks(state: FightState, fighters: readonly Fighter[], reach: number, firstRank = 0): void {
  const spots = new Map<string, Fighter[]>();
  // The unseen all wait on one spot behind the line, so that no gap in it, and none who shows himself, betrays the rest.
  const seen = (fighter: Fighter): boolean => !fighter.persona.hidden && fighter.status !== 'reserve';
  for (const fighter of [...fighters.filter(seen), ...fighters.filter((one) => !seen(one))]) {
    const spot = `${fighter.side} ${fighter.x.toFixed(3)} ${fighter.y.toFixed(3)}`;
    spots.set(spot, [...(spots.get(spot) ?? []), fighter]);
  }
  const places = [...spots.values()].flatMap((crowd) => {
    const first = crowd[0] as Fighter;
    const back = startingPoint(first.side, state.scene.sides.length, 1);
    const length = Math.hypot(back.x, back.y);
    const [dx, dy] = [back.x / length, back.y / length];
    const mingled = state.fighters.some(
      (other) => seen(other) && other.side !== first.side && isWithin(other, first, 0),
    );
    const inLine = crowd.filter(seen).length;
    const width = Math.min(abreast, Math.max(1, inLine));
    const rear = Math.ceil(inLine / width) * width + Math.floor((width - 1) / 2);
    return crowd.map((fighter, place) => {
      const index = seen(fighter) ? place : rear;
      const along = ((index % width) - Math.floor((width - 1) / 2)) * reach;
      const behind = (firstRank + Math.floor(index / width) + (mingled ? 0.5 : 0)) * reach;
      return {
        fighter,
        x: fighter.x + dx * behind + Math.abs(dy) * along,
        y: fighter.y + dy * behind + (dy * dx > 0 ? -1 : 1) * Math.abs(dx) * along,
      };
    });
  });
  for (const { fighter, x, y } of places) Object.assign(fighter, { x, y });
  for (const fighter of fighters) {
    if (fighter.foe >= 0) moveToward(state, fighter, fighterAt(state, fighter.foe), Number.POSITIVE_INFINITY, reach);
  }
}
