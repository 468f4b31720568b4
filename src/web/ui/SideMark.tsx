import { memo, type ReactNode } from 'react';

const shapes = [
  'M0-.9A.9.9 0 1 1 0 .9A.9.9 0 1 1 0-.9Z',
  'M0-1.1L1.1 0L0 1.1L-1.1 0Z',
  'M-.82-.82H.82V.82H-.82Z',
  'M0-1.05L1.1.85H-1.1Z',
  'M0-1L.87-.5V.5L0 1L-.87.5V-.5Z',
  'M0 1.05L1.1-.85H-1.1Z',
];

/** An SVG path about the origin, with a radius of about 1. */
export function sideShape(side: number): string {
  return shapes[side % shapes.length] as string;
}

export function sideColour(side: number): string {
  return `var(--side-${side % shapes.length})`;
}

/** Give it the side's name as `label` where nothing beside it tells the side. */
export const SideMark = memo(function SideMark({ side, label }: { side: number; label?: string }): ReactNode {
  return (
    <svg className="side-mark" viewBox="-1.1 -1.1 2.2 2.2" role="img" aria-label={label} aria-hidden={!label}>
      <path d={sideShape(side)} fill={sideColour(side)} />
    </svg>
  );
});
