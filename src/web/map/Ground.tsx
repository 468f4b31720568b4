import { type ReactNode, useId } from 'react';
import type { Point } from '../../engine/state.ts';
import type { MapView, ZoneView } from '../../fight/view-types.ts';
import { pictureUrl } from '../net/api.ts';
import { classes } from '../ui/classes.ts';
import { keyed } from '../ui/keyed.ts';
import { useSpeak } from '../ui/language.tsx';
import { type Lens, toScreen } from './camera.ts';
import { say } from './text.ts';

export function outline(lens: Lens, points: readonly Point[]): string {
  return points
    .map((point) => toScreen(lens, point))
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
}

function Zone({ zone, lens, hatch }: { zone: ZoneView; lens: Lens; hatch: string }): ReactNode {
  const speak = useSpeak();
  const { name, points, cover, hardGoing } = zone;
  const top = toScreen(lens, {
    x: (Math.min(...points.map(({ x }) => x)) + Math.max(...points.map(({ x }) => x))) / 2,
    y: Math.min(...points.map(({ y }) => y)),
  });
  const traits = [...(cover === 'none' ? [] : [say(`cover.${cover}`)]), ...(hardGoing ? [say('hardGoing')] : [])];
  return (
    <g>
      <polygon className={classes('map-zone', cover)} points={outline(lens, points)} />
      {hardGoing && <polygon points={outline(lens, points)} fill={`url(#${hatch})`} />}
      <text className="map-label" x={top.x} y={top.y - 6}>
        {[name, ...traits.map(speak)].filter(Boolean).join(' · ')}
      </text>
    </g>
  );
}

/** What lies under the tokens: the picture, the grid and the zones. */
export function Ground({ map, lens, fightId }: { map: MapView; lens: Lens; fightId: string }): ReactNode {
  const id = useId();
  const { picture, grid, zones } = map;
  const origin = toScreen(lens, { x: 0, y: 0 });
  const square = grid * lens.scale;
  return (
    <g>
      <defs>
        <pattern id={`${id}grid`} {...origin} width={square} height={square} patternUnits="userSpaceOnUse">
          <path className="map-grid" d={`M${square} 0H0V${square}`} />
        </pattern>
        <pattern id={`${id}hatch`} width={9} height={9} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
          <path className="map-hatch" d="M0 0V9" />
        </pattern>
      </defs>
      {picture && (
        <image
          href={pictureUrl(fightId, picture.id)}
          {...toScreen(lens, picture)}
          width={picture.width * lens.scale}
          height={picture.height * lens.scale}
          preserveAspectRatio="none"
        />
      )}
      {square >= 6 && <rect width="100%" height="100%" fill={`url(#${id}grid)`} />}
      {keyed(zones, ({ name }) => name).map(([key, zone]) => (
        <Zone key={key} zone={zone} lens={lens} hatch={`${id}hatch`} />
      ))}
    </g>
  );
}
