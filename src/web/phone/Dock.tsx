import './dock.css';
import { Flag, Hourglass, Lock } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect } from 'react';
import type { FightView } from '../../fight/view-types.ts';
import type { LiveFight } from '../net/use-fight.ts';
import { Ask } from '../table/Ask.tsx';
import { fighterOf, namesOf } from '../table/fighters.ts';
import { newsOf } from '../table/news.ts';
import { Offers } from '../table/Offers.tsx';
import { classes } from '../ui/classes.ts';
import { useSpeak } from '../ui/language.tsx';
import { Notice } from '../ui/States.tsx';
import { say } from './text.ts';

/** What has just happened, in the words of the last entry that has any. */
function latestNews({ log }: FightView): string | undefined {
  const latest = log
    .slice(-5)
    .map(({ lines }) => lines.filter(({ tone }) => tone !== 'detail' && tone !== 'round'))
    .findLast((lines) => lines.length > 0);
  return latest && newsOf(latest.slice(-3));
}

interface DockProps extends Pick<ComponentProps<typeof Ask>, 'point' | 'onWantPoint'> {
  fight: LiveFight;
  view: FightView;
  /** Repeats the end of the log. */
  news: boolean;
}

/** Under the thumb: this seat's question and offers, or whom the table is waiting for. */
export function Dock({ fight, view, news, ...aim }: DockProps): ReactNode {
  const speak = useSpeak();
  const [question] = view.questions;
  const asked = question !== undefined;
  const latest = news && latestNews(view);

  useEffect(() => {
    if (asked && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  }, [asked]);

  return (
    <section className={classes('dock', asked && 'asked')} aria-label={speak(say('yourMove'))}>
      {latest && <p className="dock-news">{latest}</p>}
      {fight.refusal && fight.status === 'online' && <Notice tone="bad">{fight.refusal}</Notice>}
      <Offers view={view} onTake={fight.send} />
      <div role="status">
        {question ? (
          <p className="eyebrow">
            {speak(say('yourMove'))} · {fighterOf(view, question.fighter)?.name}
          </p>
        ) : (
          <Waiting view={view} />
        )}
      </div>
      {question && (
        <Ask
          {...aim}
          view={view}
          question={question}
          onReply={(reply) => fight.send({ type: 'answer', replies: [reply] })}
        />
      )}
    </section>
  );
}

export function Waiting({ view }: { view: FightView }): ReactNode {
  const speak = useSpeak();
  const names = namesOf(view, view.waitingFor);
  const sealed = view.declared.some((handle) => fighterOf(view, handle)?.mine);
  const Icon = view.ended ? Flag : Hourglass;
  return (
    <>
      {sealed && (
        <p className="dock-waiting">
          <Lock aria-hidden /> {speak(say('sealed'))}
        </p>
      )}
      <p className="dock-waiting">
        <Icon aria-hidden />{' '}
        {speak(view.ended ? say('ended') : names ? say('waitingFor', { names }) : say('waitingForGm'))}
      </p>
    </>
  );
}
