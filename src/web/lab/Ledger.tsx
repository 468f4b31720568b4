import type { ReactNode } from 'react';
import { classes } from '../ui/classes.ts';
import { keyed } from '../ui/keyed.ts';

export interface LedgerProps {
  label: string;
  header: readonly string[];
  /** `title` heads the row; it is drawn as `head` if that is given. */
  rows: readonly { title: string; head?: ReactNode; cells: readonly string[] }[];
}

/** A table of figures that scrolls by itself when it is too wide or too long. */
export function Ledger({ label, header, rows }: LedgerProps): ReactNode {
  const columns = keyed(header, (title) => title);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
    <section className={classes('lab-ledger', rows.length > 45 && 'long')} aria-label={label} tabIndex={0}>
      <table className="ledger">
        <thead>
          <tr>
            {columns.map(([key, title], column) => (
              <th key={key} scope="col" className={column > 0 ? 'number' : undefined}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {keyed(rows, ({ title }) => title).map(([key, { title, head, cells }]) => (
            <tr key={key}>
              <th scope="row">{head ?? title}</th>
              {columns.slice(1).map(([column], index) => (
                <td key={column} className="number">
                  {cells[index]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
