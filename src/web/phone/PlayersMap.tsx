import type { ReactNode } from 'react';
import type { FightView } from '../../fight/view-types.ts';
import type { LiveFight } from '../net/use-fight.ts';

export function PlayersMap({ view }: { fight: LiveFight; view: FightView }): ReactNode {
  return <div className="players-map">{view.map.unit}</div>;
}
