import type { ReactNode } from 'react';
import { distanceBetween } from '../../engine/space.ts';
import type { Point } from '../../engine/state.ts';
import type { DetailView } from '../../fight/view-types.ts';
import { keyed } from '../ui/keyed.ts';
import { useSpeak } from '../ui/language.tsx';
import { type Lens, roundLength, toScreen } from './camera.ts';
import { say } from './text.ts';

interface Measured {
  lens: Lens;
  unit: string;
}

function useLength(unit: string): (length: number) => string {
  const speak = useSpeak();
  return (length) => speak(say('length', { length: Math.round(length * 10) / 10, unit }));
}

export function Ruler({ lens, unit, from, to }: Measured & { from: Point; to: Point }): ReactNode {
  const length = useLength(unit);
  const [start, end] = [toScreen(lens, from), toScreen(lens, to)];
  return (
    <g className="map-ruler">
      <line x1={start.x} y1={start.y} x2={end.x} y2={end.y} />
      <circle cx={start.x} cy={start.y} r={3} />
      <circle cx={end.x} cy={end.y} r={3} />
      <text className="map-label strong" x={(start.x + end.x) / 2} y={(start.y + end.y) / 2 - 10}>
        {length(distanceBetween(from, to))}
      </text>
    </g>
  );
}

/** Reach, movement and range around one fighter. Labels take turns around the ring, so that near rings stay legible. */
export function Bands({
  lens,
  unit,
  centre,
  bands,
}: Measured & { centre: Point; bands: DetailView['bands'] }): ReactNode {
  const length = useLength(unit);
  const { x, y } = toScreen(lens, centre);
  const inward = Math.atan2(lens.height / 2 - y, lens.width / 2 - x);
  return keyed(bands, ({ label }) => label).map(([key, { label, kind, radius }], index) => {
    const r = radius * lens.scale;
    const angle = inward + (index % 2 === 0 ? 1 : -1) * Math.min(1.2, (lens.height * 0.36) / r);
    return (
      <g key={key} className={`map-band ${kind}`}>
        <circle cx={x} cy={y} r={r} />
        {kind !== 'reach' && r > 40 && (
          <text className="map-label" x={x + Math.cos(angle) * r} y={y + Math.sin(angle) * r}>
            {`${label} · ${length(radius)}`}
          </text>
        )}
      </g>
    );
  });
}

export function ScaleBar({ lens, unit }: Measured): ReactNode {
  const length = useLength(unit);
  const units = roundLength(lens.scale, 110);
  const pixels = units * lens.scale;
  return (
    <g className="map-scale" transform={`translate(14 ${lens.height - 12})`}>
      <path d={`M0-5V0H${pixels}V-5`} />
      <text className="map-label" x={pixels / 2} y={-6}>
        {length(units)}
      </text>
    </g>
  );
}
