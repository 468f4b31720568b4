import type { ReactNode } from 'react';
import type { TermView } from '../../fight/view-types.ts';
import { keyed } from './keyed.ts';
import { useNumbers, useSpeak } from './language.tsx';
import { say } from './text.ts';

/** The answer to "why 7?": each term, with the rule that brought it. */
export function Terms({ terms, total }: { terms: readonly TermView[]; total?: string }): ReactNode {
  const speak = useSpeak();
  const { number } = useNumbers();
  function signed({ value, op }: TermView, first: boolean): string {
    if (op) return `${op} ${number(value)}`;
    return first ? number(value) : `${value < 0 ? '−' : '+'} ${number(Math.abs(value))}`;
  }
  return (
    <table className="terms">
      <tbody>
        {keyed(terms, (term) => term.label).map(([key, term], index) => (
          <tr key={key}>
            <th scope="row">
              {term.label}
              {term.rule && term.rule !== term.label && <span className="terms-rule">§ {term.rule}</span>}
            </th>
            <td>{signed(term, index === 0)}</td>
          </tr>
        ))}
      </tbody>
      {total !== undefined && (
        <tfoot>
          <tr>
            <th scope="row">{speak(say('total'))}</th>
            <td>{total}</td>
          </tr>
        </tfoot>
      )}
    </table>
  );
}
