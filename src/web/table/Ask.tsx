import './ask.css';
import { Dices, Layers } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Values } from '../../engine/forms.ts';
import type { Point } from '../../engine/state.ts';
import type { Reply } from '../../fight/commands.ts';
import type { FightView, QuestionView } from '../../fight/view-types.ts';
import { Button } from '../ui/Button.tsx';
import { FieldList, shownFields } from '../ui/FieldList.tsx';
import { TextField } from '../ui/Fields.tsx';
import { useSpeak } from '../ui/language.tsx';
import { Countdown } from './Countdown.tsx';
import { diceWanted } from './line.ts';
import { RollFacts } from './RollFacts.tsx';
import { say } from './text/shared.ts';

interface AskProps {
  view: FightView;
  question: QuestionView;
  onReply(reply: Reply): unknown;
  /** A spot picked on the map, for a choice that asks for one. */
  point?: Point;
  onWantPoint?(wanted: boolean): void;
}

/** One question, for fingers. The GM's keyboard has the action bar instead. */
export function Ask(props: AskProps): ReactNode {
  const { question } = props;
  return <Question key={question.key + (question.kind === 'roll' ? question.faces : '')} {...props} />;
}

function Question({ question, onReply, ...rest }: AskProps): ReactNode {
  const [busy, setBusy] = useState(false);
  async function reply(answer: Omit<Reply, 'question'>): Promise<void> {
    if (busy) return;
    setBusy(true);
    try {
      await onReply({ question: question.key, asShown: true, ...answer });
    } finally {
      setBusy(false);
    }
  }
  return (
    <div className="ask" aria-busy={busy}>
      {question.kind === 'choice' ? (
        <Choose {...rest} question={question} reply={reply} />
      ) : (
        <Throw question={question} reply={reply} />
      )}
    </div>
  );
}

interface Part<Q> {
  question: Q;
  reply(answer: Omit<Reply, 'question'>): void;
}

function Choose(
  props: Part<Extract<QuestionView, { kind: 'choice' }>> & Omit<AskProps, 'question' | 'onReply'>,
): ReactNode {
  const { view, question, reply, point, onWantPoint } = props;
  const speak = useSpeak();
  const [chosen, setChosen] = useState(question.choices[0]?.id);
  const [values, setValues] = useState<Values>({});
  const [all, setAll] = useState(false);
  const choice = question.choices.find(({ id }) => id === chosen) ?? question.choices[0];
  const shown = question.choices.filter((each) => all || !each.more || each === choice);
  const atOnce = !question.sealed && question.choices.every(({ fields }) => fields.length === 0);
  const spot = shownFields(choice?.fields ?? [], values).find(({ kind }) => kind === 'point')?.id;
  useEffect(() => {
    onWantPoint?.(spot !== undefined);
    return () => onWantPoint?.(false);
  }, [spot, onWantPoint]);
  useEffect(() => {
    if (spot !== undefined && point) setValues((before) => ({ ...before, [spot]: point }));
  }, [spot, point]);
  function pick(id: string): void {
    if (atOnce) reply({ choice: id });
    setChosen(id);
    setValues({});
  }
  return (
    <>
      <div className="row">
        <p className="ask-title name grow">{question.title}</p>
        <Countdown seconds={view.countdown} />
      </div>
      <div className="ask-choices">
        {shown.map((each) => (
          <Button
            key={each.id}
            size="large"
            aria-pressed={atOnce ? undefined : each === choice}
            onPress={() => pick(each.id)}
          >
            <span>
              {each.label}
              {atOnce && (each.warning ?? each.hint) && <small>{each.warning ?? each.hint}</small>}
            </span>
          </Button>
        ))}
        {shown.length < question.choices.length && (
          <Button size="large" variant="quiet" onPress={() => setAll(true)}>
            {speak(say('more'))}
          </Button>
        )}
      </div>
      {choice && !atOnce && (
        <>
          {choice.hint && <p className="soft small">{choice.hint}</p>}
          {choice.warning && <p className="warning">{choice.warning}</p>}
          <FieldList fields={choice.fields} values={values} onChange={setValues} />
          <Button size="large" variant="primary" onPress={() => reply({ choice: choice.id, values })}>
            {speak(say(question.sealed ? 'seal' : 'confirm'))}
          </Button>
        </>
      )}
    </>
  );
}

function Throw({ question, reply }: Part<Exclude<QuestionView, { kind: 'choice' }>>): ReactNode {
  const speak = useSpeak();
  const [typed, setTyped] = useState('');
  const roll = question.kind === 'roll' ? question : undefined;
  const own = typed.trim() !== '';
  return (
    <form
      className="ask"
      onSubmit={(event) => {
        event.preventDefault();
        reply({ dice: typed.trim() });
      }}
    >
      {roll ? <RollFacts roll={roll} /> : <p className="ask-title name">{question.label}</p>}
      <TextField
        className="ask-dice"
        label={speak(say(roll ? 'yourRoll' : 'card'))}
        placeholder={(roll && diceWanted(roll)) ?? speak(say('cardExample'))}
        inputMode={roll ? 'numeric' : 'text'}
        enterKeyHint="send"
        value={typed}
        onChange={setTyped}
      />
      <Button type="submit" size="large" variant="primary" icon={own ? undefined : roll ? Dices : Layers}>
        {speak(say(own ? 'confirm' : roll ? 'rollForMe' : 'drawForMe'))}
      </Button>
    </form>
  );
}
