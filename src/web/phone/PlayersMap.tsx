import { type ReactNode, useState } from 'react';
import type { FightView } from '../../fight/view-types.ts';
import { BattleMap, type BattleMapProps } from '../map/BattleMap.tsx';
import { useDetail } from '../net/use-detail.ts';
import type { LiveFight } from '../net/use-fight.ts';

interface PlayersMapProps extends Pick<BattleMapProps, 'point' | 'onPoint'> {
  fight: LiveFight;
  view: FightView;
}

/** The map, with the reach and ranges of this seat's hero. */
export function PlayersMap({ fight, view, ...aim }: PlayersMapProps): ReactNode {
  const [tapped, setTapped] = useState<string[]>([]);
  const centre = tapped[0] ?? view.questions[0]?.fighter ?? view.fighters.find(({ mine }) => mine)?.handle;
  const bands = useDetail(fight, centre)?.bands;
  const selected = centre === undefined ? [] : [centre];
  return (
    <div className="players-map">
      <BattleMap
        view={view}
        fightId={fight.fight ?? ''}
        selected={selected}
        onSelect={setTapped}
        bands={bands}
        {...aim}
      />
    </div>
  );
}
