import './print.css';
import { type ReactNode, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import type { FighterView, FightView } from '../../fight/view-types.ts';
import { useSpeak } from '../ui/language.tsx';
import { PlayingCard } from '../ui/PlayingCard.tsx';
import { namesOf } from './fighters.ts';
import { Name } from './Name.tsx';
import { say as shared } from './text/shared.ts';
import { say } from './text/sheet.ts';

/** So many rows fill a page at full size; more are set smaller. */
const rowsToAPage = 14;
const mostBoxes = 30;

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** The fight as it stands, on one page, to go on with by pencil. It exists only while the browser prints. */
export function PrintSheet({ view }: { view: FightView }): ReactNode {
  const speak = useSpeak();
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const before = (): void => flushSync(() => setPrinting(true));
    const after = (): void => setPrinting(false);
    addEventListener('beforeprint', before);
    addEventListener('afterprint', after);
    return () => {
      removeEventListener('beforeprint', before);
      removeEventListener('afterprint', after);
    };
  }, []);
  if (!printing) return null;

  const fighters = view.fighters
    .filter(({ status }) => status !== 'removed')
    .toSorted((one, other) => one.side - other.side);
  const scale = Math.min(1, rowsToAPage / fighters.length);
  const effects = [
    ...view.gauges.map(({ label, cell }) => `${label}: ${cell.text}`),
    ...(view.gm?.effects ?? []).map(({ label, note }) => (note ? `${label} (${note})` : label)),
  ];
  return (
    <article
      className="print-sheet"
      style={{ fontSize: `${10 * Math.max(0.5, Math.sqrt(scale))}pt` }}
      data-crowded={scale < 1 || undefined}
    >
      <div className="print-head">
        <h1>{view.title}</h1>
        <p>
          {speak(say('rounds'))}{' '}
          {upTo(12).map((later) => (
            <i key={later}>{Math.max(1, view.round) + later - 1}</i>
          ))}
        </p>
      </div>
      <table>
        <thead>
          <tr>
            <th>{speak(say('fighter'))}</th>
            {view.columns.map(({ id, short }) => (
              <th key={id}>{short}</th>
            ))}
            <th>{speak(say('health'))}</th>
            <th>{speak(say('state'))}</th>
          </tr>
        </thead>
        <tbody>
          {fighters.map((fighter) => (
            <tr key={fighter.handle}>
              <th>
                <Name fighter={fighter} />
              </th>
              {view.columns.map(({ id }) => (
                <td key={id}>{fighter.cells[id]?.text}</td>
              ))}
              <td className="print-boxes">
                <Boxes health={fighter.health} />
              </td>
              <td className="print-state">
                {[
                  fighter.status !== 'fighting' && speak(shared(`status.${fighter.status}`)),
                  ...fighter.badges.map(({ label }) => label),
                  ...fighter.counters.map(({ name, value }) => `${name} ${value}`),
                  fighter.persona?.notes.slice(0, 80),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        <b>{speak(shared('order'))}:</b>{' '}
        {[...view.order.slots.entries()].map(([place, slot]) => (
          <span key={place} className="print-slot">
            {slot.when === 'now' && '▶ '}
            <b>{slot.mark ?? slot.window?.join(' … ')}</b>
            {slot.cards?.map((card) => (
              <PlayingCard key={card} card={card} />
            ))}{' '}
            {namesOf(view, slot.fighters)}
          </span>
        ))}
      </p>
      {effects.length > 0 && <p>{effects.join(' · ')}</p>}
    </article>
  );
}

function Boxes({ health: { left = 0, full = 0 } }: { health: FighterView['health'] }): ReactNode {
  if (full > mostBoxes) return `${left}/${full}`;
  return upTo(full).map((box) => <i key={box}>{box > left && '✕'}</i>);
}
