import './declarations.css';
import { Check, Lock, Smartphone } from 'lucide-react';
import {
  type KeyboardEvent,
  memo,
  type ReactNode,
  type RefObject,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { Reply } from '../../fight/commands.ts';
import type { ChoiceView, FighterView, FightView, QuestionView } from '../../fight/view-types.ts';
import { IconButton } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { FieldList, shownFields } from '../ui/FieldList.tsx';
import { Select } from '../ui/Fields.tsx';
import { useSpeak } from '../ui/language.tsx';
import { type GmFight, useHands } from './desk.ts';
import { fighterOf, namesOf } from './fighters.ts';
import { arrowed, choicesOf, type Draft, isSealed, keysOf, neighbour, valuesFor } from './line.ts';
import { Name } from './Name.tsx';
import { say } from './text/bar.ts';
import { useNear } from './use-near.ts';

interface Declaration {
  question: QuestionView;
  choice: ChoiceView;
  draft: Draft;
  /** His player is at a phone, so Enter leaves the declaration to that player. */
  seated: boolean;
}

interface Form {
  rows: Declaration[];
  /** The row that the keys act on. */
  cursor: number;
  /** Enter will leave some to the phones. */
  partial: boolean;
  point(question: string): void;
  change(row: Declaration, change: Partial<Draft>): void;
  submit(rows?: Declaration[]): void;
  /** True if the key was for the form. */
  onKey(event: KeyboardEvent): boolean;
}

const untouched: Draft = { values: {} };

export function useDeclarations({ view, phones }: GmFight): Form {
  const hands = useHands();
  const [drafts, setDrafts] = useState<Record<string, Draft>>({});
  // An undone reveal brings the same questions back, and with them what was declared.
  const [sent, setSent] = useState<Record<string, Draft>>({});
  const [at, setAt] = useState<string>();
  const online = phones?.seats.flatMap((seat) => (seat.online ? seat.handles : [])) ?? [];
  const rows = view.questions.filter(isSealed).map((question): Declaration => {
    const draft = drafts[question.key] ?? sent[question.key] ?? untouched;
    const choices = choicesOf(question);
    return {
      question,
      draft,
      choice: choices.find(({ id }) => id === draft.choice) ?? (choices[0] as ChoiceView),
      seated: online.includes(question.fighter) && !(question.key in drafts),
    };
  });
  const own = rows.filter(({ seated }) => !seated);
  const cursor = Math.max(
    0,
    rows.findIndex(({ question }) => question.key === at),
  );

  function change({ question, draft }: Declaration, part: Partial<Draft>): void {
    setDrafts((all) => ({ ...all, [question.key]: { ...draft, ...part } }));
  }

  async function submit(chosen = own): Promise<void> {
    const replies = chosen.map(
      ({ question, choice, draft }): Reply => ({
        question: question.key,
        choice: choice.id,
        values: valuesFor(choice, draft.values),
      }),
    );
    if (replies.length === 0 || !(await hands.run({ type: 'answer', replies }))) return;
    setSent((all) => ({ ...all, ...drafts }));
    setDrafts((all) =>
      Object.fromEntries(Object.entries(all).filter(([key]) => !replies.some((reply) => reply.question === key))),
    );
  }

  function onKey({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const row = rows[cursor];
    if (!row || ctrlKey || metaKey) return false;
    const { choice, draft } = row;
    const [picked] = [...keysOf(choicesOf(row.question))].find(([, letter]) => letter === key) ?? [];
    const target = arrowed(shownFields(choice.fields, valuesFor(choice, draft.values)));
    if (picked) change(row, { choice: picked.id });
    else if (key === 'ArrowUp' || key === 'ArrowDown') {
      setAt(rows.at((cursor + (key === 'ArrowUp' ? -1 : 1)) % rows.length)?.question.key);
    } else if ((key === 'ArrowLeft' || key === 'ArrowRight') && target) {
      const next = neighbour(target.options, target.value, key === 'ArrowLeft' ? -1 : 1);
      change(row, { values: { ...draft.values, [target.id]: next?.id ?? target.value } });
    } else return false;
    return true;
  }

  return { rows, cursor, partial: own.length < rows.length, point: setAt, change, submit, onKey };
}

/** Every sealed declaration on one form. */
export function Declarations({ view, declarations }: { view: FightView; declarations: Form }): ReactNode {
  const speak = useSpeak();
  const { rows, cursor } = declarations;
  const list = useRef<HTMLDivElement>(null);
  const isNear = useNear(list, rows.map(({ question }) => question.fighter).join());
  const latest = useRef(declarations);
  useLayoutEffect(() => {
    latest.current = declarations;
  });
  useEffect(() => {
    list.current?.children[cursor]?.scrollIntoView({ block: 'nearest' });
  }, [cursor]);
  return (
    <>
      <div className="declarations" ref={list}>
        {rows.map(({ question, choice, draft, seated }, index) => (
          <Row
            key={question.key}
            {...{ question, choice, draft, seated }}
            fighter={fighterOf(view, question.fighter)}
            current={index === cursor}
            far={!isNear(question.fighter) && index !== cursor}
            form={latest}
          />
        ))}
      </div>
      {view.declared.length > 0 && (
        <p className="soft small">
          <Check aria-hidden /> {speak(say('declared', { names: namesOf(view, view.declared) }))}
        </p>
      )}
    </>
  );
}

interface RowProps extends Declaration {
  fighter: FighterView | undefined;
  current: boolean;
  /** Scrolled out of sight in a crowd, where it is drawn without its fields. */
  far: boolean;
  /** By reference, so that a change to one row draws no other again. */
  form: RefObject<Form>;
}

const Row = memo(({ fighter, current, far, form, ...row }: RowProps): ReactNode => {
  const speak = useSpeak();
  const { question, choice, draft } = row;
  const name = fighter?.name ?? '';
  const change = (part: Partial<Draft>): void => form.current.change(row, part);
  const keys = far ? undefined : keysOf(choicesOf(question));
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot take part in a subgrid
    <div
      role="group"
      className={classes('declaration', current && 'current')}
      aria-label={name}
      data-fighter={question.fighter}
      onFocus={() => form.current.point(question.key)}
    >
      <span className="row">
        <Name fighter={fighter} />
        {row.seated && <Smartphone role="img" aria-label={speak(say('byPhone'))} />}
      </span>
      {keys === undefined ? (
        choice.label
      ) : (
        <>
          <Select
            label={speak(say('action'))}
            hideLabel
            options={choicesOf(question).map((each) => ({
              id: each.id,
              label: keys.has(each) ? `${each.label} (${keys.get(each)})` : each.label,
            }))}
            value={choice.id}
            onChange={(id) => change({ choice: id })}
          />
          <div className="declaration-fields">
            <FieldList
              fields={choice.fields}
              values={valuesFor(choice, draft.values)}
              onChange={(values) => change({ values: { ...draft.values, ...values } })}
            />
            {choice.warning && <p className="warning">{choice.warning}</p>}
          </div>
          <IconButton
            size="small"
            icon={Lock}
            label={speak(say('sealOne', { name }))}
            onPress={() => form.current.submit([row])}
          />
        </>
      )}
    </div>
  );
});
