import { cloneElement, type ReactElement, useId, useRef, useState } from 'react';
import type { ButtonProps } from './Button.tsx';

/** A `Button` or an `IconButton`. */
export type Trigger = ReactElement<ButtonProps>;

interface Opener {
  button: Trigger;
  /** The button, while what it opens is open. */
  anchor: HTMLElement | null;
  close(): void;
}

/** Wires a button to a menu or a popover, which need not exist, and so costs nothing, until it is pressed. */
export function useOpener(trigger: Trigger, opens: 'menu' | 'dialog'): Opener {
  const id = useId();
  const ref = useRef<HTMLButtonElement>(null);
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const open = (): void => setAnchor(ref.current);
  const button = cloneElement(trigger, {
    id,
    ref,
    'aria-haspopup': opens,
    'aria-expanded': anchor !== null,
    onPress: open,
    onKeyDown(event) {
      if (opens !== 'menu' || event.key !== 'ArrowDown') return;
      event.preventDefault();
      open();
    },
  });
  return { button, anchor, close: () => setAnchor(null) };
}
