import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode, Ref } from 'react';
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from 'react-aria-components';
import { Link } from 'wouter';
import { classes } from './classes.ts';

interface Look {
  variant?: 'primary' | 'quiet';
  size?: 'small' | 'large';
  icon?: LucideIcon;
  className?: string;
  children?: ReactNode;
}

export interface ButtonProps extends Look, Omit<AriaButtonProps, 'className' | 'children'> {
  /** The key that does the same, drawn as a keycap. */
  shortcut?: string;
  title?: string;
  ref?: Ref<HTMLButtonElement>;
}

export function Button(props: ButtonProps): ReactNode {
  const { variant, size, icon: Icon, shortcut, title, className, children, ...rest } = props;
  return (
    <AriaButton
      {...rest}
      className={classes('button', variant, size, className)}
      render={(button) => <button {...button} title={title} />}
    >
      {Icon && <Icon aria-hidden />}
      {children}
      {shortcut && <Keycap>{shortcut}</Keycap>}
    </AriaButton>
  );
}

/** A hint beside a label, which it keeps out of the accessible name. */
export function Keycap({ children }: { children: string }): ReactNode {
  return (
    <span className="keycap" aria-hidden>
      <kbd>{children}</kbd>
    </span>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <Button variant="quiet" title={label} {...rest} aria-label={label} className={classes('icon', rest.className)} />
  );
}

/** A link within the app that looks like a button. */
export function LinkButton({
  href,
  variant,
  size,
  icon: Icon,
  className,
  children,
}: Look & { href: string }): ReactNode {
  return (
    <Link href={href} className={classes('button', variant, size, className)}>
      {Icon && <Icon aria-hidden />}
      {children}
    </Link>
  );
}

type PlainProps = Look & Omit<ComponentProps<'button'>, 'onClick'> & { shortcut?: string; onPress?(): unknown };

/** For buttons that are drawn again at every keypress: it costs far less than `Button`, but cannot open a popover. */
export function PlainButton(props: PlainProps): ReactNode {
  const { variant, size, icon: Icon, shortcut, className, children, onPress, ...rest } = props;
  return (
    <button type="button" {...rest} className={classes('button', variant, size, className)} onClick={() => onPress?.()}>
      {Icon && <Icon aria-hidden />}
      {children}
      {shortcut && <Keycap>{shortcut}</Keycap>}
    </button>
  );
}
