import { Check, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Menu as AriaMenu, MenuItem as AriaMenuItem, MenuTrigger, Popover, Separator } from 'react-aria-components';
import { Keycap } from './Button.tsx';
import { classes } from './classes.ts';

interface MenuProps {
  trigger: ReactNode;
  children: ReactNode;
  onOpenChange?(open: boolean): void;
}

/** `trigger` is a `Button` or an `IconButton`, and names the menu. */
export function Menu({ trigger, children, onOpenChange }: MenuProps): ReactNode {
  return (
    <MenuTrigger onOpenChange={onOpenChange}>
      {trigger}
      <Popover className="popover" offset={4}>
        <AriaMenu className="menu">{children}</AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}

interface MenuItemProps {
  children: string;
  onAction(): void;
  icon?: LucideIcon;
  shortcut?: string;
  checked?: boolean;
  danger?: boolean;
  isDisabled?: boolean;
}

export function MenuItem({ children, icon: Icon, shortcut, checked, danger, ...rest }: MenuItemProps): ReactNode {
  return (
    <AriaMenuItem {...rest} textValue={children} className={classes('menu-item', danger && 'danger')}>
      {Icon && <Icon aria-hidden />}
      <span className="grow">{children}</span>
      {shortcut && <Keycap>{shortcut}</Keycap>}
      {checked && <Check role="img" aria-label="✓" />}
    </AriaMenuItem>
  );
}

export function MenuRule(): ReactNode {
  return <Separator className="menu-rule" />;
}
