import type { KeyboardEvent, ReactNode } from 'react';
import type { Point } from '../../engine/state.ts';
import type { FighterView } from '../../fight/view-types.ts';
import { classes } from '../ui/classes.ts';
import { sideColour, sideShape } from '../ui/SideMark.tsx';

interface TokenProps {
  fighter: FighterView;
  /** In pixels, as is the radius. */
  at: Point;
  radius: number;
  now: boolean;
  selected: boolean;
  onSelect(): void;
  /** Arrow keys; absent if this seat cannot move him. */
  onNudge?(by: Point): void;
}

const arrows: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** `Orc 12` is O12, `Orc chief` is OC, and `Gunnar` is Gu. */
function initials(name: string): string {
  const [first = [], ...others] = name
    .trim()
    .split(/\s+/)
    .map((word) => [...word]);
  const last = others.at(-1);
  if (!last) return first.slice(0, 2).join('');
  return `${first[0]}${/^\d{1,3}$/.test(last.join('')) ? last.join('') : last[0]}`.toUpperCase();
}

export function Token({ fighter, at, radius, now, selected, onSelect, onNudge }: TokenProps): ReactNode {
  const { handle, name, side, status, health, persona } = fighter;
  const out = status !== 'fighting';
  const left = health.full ? Math.max(0, health.left ?? 0) / health.full : 1;

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = arrows[event.key];
    if (event.key === 'Enter' || event.key === ' ') onSelect();
    else if (arrow && onNudge) onNudge(arrow);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button
    <g
      className={classes('map-token', out && 'out', persona?.hidden && 'unseen', selected && 'selected')}
      transform={`translate(${at.x} ${at.y})`}
      data-token={handle}
      role="button"
      tabIndex={0}
      aria-label={name}
      aria-pressed={selected}
      onKeyDown={onKeyDown}
    >
      <title>{[name, health.word].filter(Boolean).join(': ')}</title>
      <circle className={classes('map-halo', now && 'now')} r={radius * 1.1 + 5} />
      <path className="map-piece" d={sideShape(side)} transform={`scale(${radius})`} fill={sideColour(side)} />
      <text className="map-initials" fontSize={Math.max(9, radius * 0.72)}>
        {initials(name)}
      </text>
      {status === 'dead' && <path className="map-cross" d="M-1-1L1 1M1-1L-1 1" transform={`scale(${radius * 0.8})`} />}
      {!out && left < 1 && (
        <g transform={`translate(${-radius * 0.8} ${radius * 0.72})`}>
          <rect className="map-harm" width={radius * 1.6} height={4} rx={2} />
          <rect className="map-left" width={radius * 1.6 * left} height={4} rx={2} />
        </g>
      )}
    </g>
  );
}
