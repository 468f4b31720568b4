import type { ReactNode } from 'react';
import { keyed } from '../ui/keyed.ts';

export interface Headline {
  label: string;
  value: string;
  note?: string;
}

/** A row of large figures. The first is the answer. */
export function Headlines({ items }: { items: readonly Headline[] }): ReactNode {
  return (
    <dl className="panel lab-headlines">
      {keyed(items, ({ label }) => label).map(([key, { label, value, note }]) => (
        <div key={key}>
          <dt className="eyebrow">{label}</dt>
          <dd className="lab-figure">{value}</dd>
          {note && <dd className="soft small">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
