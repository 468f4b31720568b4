import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { classes } from './classes.ts';
import { useSpeak } from './language.tsx';
import { say } from './text.ts';

// These are the browser's own controls: they get the system's pickers on a phone, and type-to-select on a keyboard.

interface Labelled {
  label: string;
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string;
  className?: string;
}

interface Wiring {
  id: string;
  className: string;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

type Control<Tag extends 'input' | 'textarea' | 'select', V> = Labelled &
  Omit<ComponentProps<Tag>, 'value' | 'onChange' | 'children'> & { value: V; onChange(value: V): void };

function Field(props: Labelled & { children(wiring: Wiring): ReactNode }): ReactNode {
  const { label, hideLabel, hint, error, className, children } = props;
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={classes('field', className)}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : 'field-label'}>
        {label}
      </label>
      {children({
        id,
        className: 'input',
        'aria-invalid': error !== undefined,
        'aria-describedby': note ? `${id}-note` : undefined,
      })}
      {note && (
        <span id={`${id}-note`} className={error ? 'field-error' : 'field-hint'}>
          {note}
        </span>
      )}
    </div>
  );
}

export function TextField(props: Control<'input', string>): ReactNode {
  const { label, hideLabel, hint, error, className, onChange, ...rest } = props;
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>
      {(wiring) => <input autoComplete="off" {...rest} {...wiring} onChange={(e) => onChange(e.target.value)} />}
    </Field>
  );
}

export function TextArea(props: Control<'textarea', string>): ReactNode {
  const { label, hideLabel, hint, error, className, onChange, ...rest } = props;
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>
      {(wiring) => <textarea rows={3} {...rest} {...wiring} onChange={(e) => onChange(e.target.value)} />}
    </Field>
  );
}

/** `onChange` hears only numbers that fit; anything else stays in the field, marked, until it is left. */
export function NumberField(props: Control<'input', number> & { min?: number; max?: number }): ReactNode {
  const { label, hideLabel, hint, error, className, value, onChange, onBlur, ...rest } = props;
  const speak = useSpeak();
  const [draft, setDraft] = useState<string>();
  const { min = -Infinity, max = Infinity } = rest;
  const outside = draft && (Number(draft) < min || Number(draft) > max) && Number.isFinite(max - min);
  return (
    <Field {...{ label, hideLabel, hint, className }} error={outside ? speak(say('range', { min, max })) : error}>
      {(wiring) => (
        <input
          type="number"
          onFocus={(event) => event.target.select()}
          {...rest}
          {...wiring}
          value={draft ?? value}
          onChange={({ target }) => {
            setDraft(target.value);
            if (target.value !== '' && target.validity.valid) onChange(target.valueAsNumber);
          }}
          onBlur={(event) => {
            setDraft(undefined);
            onBlur?.(event);
          }}
        />
      )}
    </Field>
  );
}

export interface Item<Id extends string = string> {
  id: Id;
  label: string;
  icon?: LucideIcon;
}

export function Select<Id extends string>(props: Control<'select', Id> & { options: readonly Item<Id>[] }): ReactNode {
  const { label, hideLabel, hint, error, className, options, onChange, ...rest } = props;
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>
      {(wiring) => (
        <select {...rest} {...wiring} onChange={(event) => onChange(event.target.value as Id)}>
          {options.map((option) => (
            <option key={option.id} value={option.id}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

type CheckProps = Omit<ComponentProps<'input'>, 'onChange'> & { checked: boolean; onChange(checked: boolean): void };

export function Checkbox({ children, className, onChange, ...rest }: CheckProps): ReactNode {
  return (
    <label className={classes('check', className)}>
      <input type="checkbox" {...rest} onChange={(event) => onChange(event.target.checked)} />
      {children}
    </label>
  );
}

export function Switch(props: CheckProps): ReactNode {
  return <Checkbox {...props} role="switch" aria-checked={props.checked} />;
}

interface SegmentsProps<Id extends string> {
  label: string;
  options: readonly Item<Id>[];
  value: Id;
  onChange(value: Id): void;
}

/** A few options, all in sight. */
export function Segments<Id extends string>({ label, options, value, onChange }: SegmentsProps<Id>): ReactNode {
  return (
    <fieldset className="segments" aria-label={label}>
      {options.map(({ id, label, icon: Icon }) => (
        <button key={id} type="button" className="segment" aria-pressed={id === value} onClick={() => onChange(id)}>
          {Icon && <Icon aria-hidden />}
          {label}
        </button>
      ))}
    </fieldset>
  );
}
