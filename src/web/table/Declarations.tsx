import { Check, Lock, Smartphone } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Reply } from '../../fight/commands.ts';
import type { ChoiceView, FightView, QuestionView } from '../../fight/view-types.ts';
import { IconButton } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { FieldList, shownFields } from '../ui/FieldList.tsx';
import { Select } from '../ui/Fields.tsx';
import { useSpeak } from '../ui/language.tsx';
import { type GmFight, useHands } from './desk.ts';
import { fighterOf, namesOf } from './fighters.ts';
import { choicesOf, type Draft, isSealed, keysOf, neighbour, valuesFor } from './line.ts';
import { Name } from './Name.tsx';
import { say } from './text/bar.ts';

interface Declaration {
  question: QuestionView;
  choice: ChoiceView;
  draft: Draft;
  /** His player is at a phone, so Enter leaves the declaration to that player. */
  seated: boolean;
  change(change: Partial<Draft>): void;
}

interface Form {
  rows: Declaration[];
  /** The row that the keys act on. */
  cursor: number;
  /** Enter will leave some to the phones. */
  partial: boolean;
  submit(rows?: Declaration[]): void;
  /** True if the key was for the form. */
  onKey(event: KeyboardEvent): boolean;
}

export function useDeclarations({ view, phones }: GmFight): Form {
  const hands = useHands();
  const [drafts, setDrafts] = useState<Record<string, Draft>>({});
  const [at, setAt] = useState<string>();
  const online = phones?.seats.flatMap((seat) => (seat.online ? seat.handles : [])) ?? [];
  const rows = view.questions.filter(isSealed).map((question): Declaration => {
    const draft = drafts[question.key] ?? { values: {} };
    const choices = choicesOf(question);
    return {
      question,
      draft,
      choice: choices.find(({ id }) => id === draft.choice) ?? (choices[0] as ChoiceView),
      seated: online.includes(question.fighter) && !(question.key in drafts),
      change: (change) => setDrafts((all) => ({ ...all, [question.key]: { ...draft, ...change } })),
    };
  });
  const own = rows.filter(({ seated }) => !seated);
  const cursor = Math.max(
    0,
    rows.findIndex(({ question }) => question.key === at),
  );

  async function submit(chosen = own): Promise<void> {
    const replies = chosen.map(
      ({ question, choice, draft }): Reply => ({
        question: question.key,
        choice: choice.id,
        values: valuesFor(choice, draft.values),
      }),
    );
    if (replies.length === 0 || !(await hands.run({ type: 'answer', replies }))) return;
    setDrafts((all) =>
      Object.fromEntries(Object.entries(all).filter(([key]) => !replies.some((reply) => reply.question === key))),
    );
  }

  function onKey({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const row = rows[cursor];
    if (!row || ctrlKey || metaKey) return false;
    const { choice, draft, change } = row;
    const [picked] = [...keysOf(choicesOf(row.question))].find(([, letter]) => letter === key) ?? [];
    const target = shownFields(choice.fields, valuesFor(choice, draft.values)).find(({ kind }) => kind === 'fighter');
    if (picked) change({ choice: picked.id });
    else if (key === 'ArrowUp' || key === 'ArrowDown') {
      setAt(rows.at((cursor + (key === 'ArrowUp' ? -1 : 1)) % rows.length)?.question.key);
    } else if ((key === 'ArrowLeft' || key === 'ArrowRight') && target && 'options' in target) {
      const next = neighbour(target.options, target.value, key === 'ArrowLeft' ? -1 : 1);
      change({ values: { ...draft.values, [target.id]: next?.id ?? target.value } });
    } else return false;
    return true;
  }

  return { rows, cursor, partial: own.length < rows.length, submit, onKey };
}

/** Every sealed declaration on one form. */
export function Declarations({ view, declarations }: { view: FightView; declarations: Form }): ReactNode {
  const speak = useSpeak();
  const { rows, cursor, submit } = declarations;
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.children[cursor]?.scrollIntoView({ block: 'nearest' });
  }, [cursor]);
  return (
    <>
      <div className="declarations" ref={list}>
        {rows.map((row, index) => {
          const { question, choice, draft, change } = row;
          const fighter = fighterOf(view, question.fighter);
          const name = fighter?.name ?? '';
          const keys = keysOf(choicesOf(question));
          const options = choicesOf(question).map((each) => ({
            id: each.id,
            label: keys.has(each) ? `${each.label} (${keys.get(each)})` : each.label,
          }));
          return (
            // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot take part in a subgrid
            <div
              key={question.key}
              role="group"
              className={classes('declaration', index === cursor && 'current')}
              aria-label={name}
            >
              <span className="row">
                <Name fighter={fighter} />
                {row.seated && <Smartphone role="img" aria-label={speak(say('byPhone'))} />}
              </span>
              <Select
                label={speak(say('action'))}
                hideLabel
                options={options}
                value={choice.id}
                onChange={(id) => change({ choice: id })}
              />
              <div>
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
                onPress={() => submit([row])}
              />
            </div>
          );
        })}
      </div>
      {view.declared.length > 0 && (
        <p className="soft small">
          <Check aria-hidden /> {speak(say('declared', { names: namesOf(view, view.declared) }))}
        </p>
      )}
    </>
  );
}
