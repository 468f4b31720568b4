import type { ReactNode } from 'react';
import { useSpeak } from '../ui/language.tsx';
import { say } from './text.ts';
import type { Study } from './use-study.ts';
import './glance.css';

/** A hairline that fills while a study runs. It keeps its place afterwards, so that nothing jumps. */
export function Progress({ study }: { study: Study<unknown> }): ReactNode {
  const speak = useSpeak();
  return (
    <div className="lab-progress">
      {study.running && <progress aria-label={speak(say('progress'))} value={study.done} />}
    </div>
  );
}
