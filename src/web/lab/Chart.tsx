import { type PlotOptions, plot } from '@observablehq/plot';
import { type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import { keyed } from '../ui/keyed.ts';
import { useSpeak } from '../ui/language.tsx';
import { Ledger, type LedgerProps } from './Ledger.tsx';
import { say } from './text.ts';

interface ChartProps {
  title: string;
  note?: string;
  legend?: readonly { label: string; colour: string }[];
  /** Colours are given as CSS variables, so a change of theme needs no new drawing. */
  draw(width: number): PlotOptions;
  /** The same figures as a table, for those who cannot see the chart or want them exact. */
  figures?: Omit<LedgerProps, 'label'>;
}

export function Chart({ title, note, legend, draw, figures }: ChartProps): ReactNode {
  const speak = useSpeak();
  const heading = useId();
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)));
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (width === 0) return;
    const drawing = plot({ width, className: 'lab-plot', color: { type: 'identity' }, ...draw(width) });
    drawing.setAttribute('aria-hidden', 'true');
    frame.current?.replaceChildren(drawing);
  }, [draw, width]);

  return (
    <section className="panel lab-chart" aria-labelledby={heading}>
      <div className="lab-chart-head">
        <h2 id={heading}>{title}</h2>
        {legend && (
          <ul className="plain-list lab-legend small soft" aria-hidden>
            {keyed(legend, ({ label }) => label).map(([key, { label, colour }]) => (
              <li key={key}>
                <span style={{ background: colour }} />
                {label}
              </li>
            ))}
          </ul>
        )}
      </div>
      {note && <p className="soft small">{note}</p>}
      <div ref={frame} role="img" aria-labelledby={heading} className="lab-frame" />
      {figures && (
        <details className="small">
          <summary>{speak(say('figures'))}</summary>
          <Ledger label={`${title}: ${speak(say('figures'))}`} {...figures} />
        </details>
      )}
    </section>
  );
}
