import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Popover as AriaPopover, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { IconButton } from './Button.tsx';
import { classes } from './classes.ts';
import { holdFocus } from './hold-focus.ts';
import { useSpeak } from './language.tsx';
import { say } from './text.ts';
import { type Trigger, useOpener } from './use-opener.ts';

interface DialogProps {
  title: string;
  onClose(): void;
  wide?: boolean;
  footer?: ReactNode;
  children: ReactNode;
}

/** It is open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, footer, children }: DialogProps): ReactNode {
  const speak = useSpeak();
  return (
    <ModalOverlay className="scrim" isOpen isDismissable onOpenChange={onClose}>
      <Modal className={classes('modal', wide && 'wide')}>
        <AriaDialog className="dialog" ref={holdFocus}>
          <div className="dialog-head">
            <Heading slot="title" className="grow">
              {title}
            </Heading>
            <IconButton icon={X} label={speak(say('close'))} onPress={onClose} />
          </div>
          <div className="dialog-body">{children}</div>
          {footer && <div className="dialog-foot row end">{footer}</div>}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

interface PopoverProps {
  trigger: Trigger;
  label: string;
  children: ReactNode | ((close: () => void) => ReactNode);
}

export function Popover({ trigger, label, children }: PopoverProps): ReactNode {
  const { button, anchor, isOpen, close } = useOpener(trigger, 'dialog');
  return (
    <>
      {button}
      {anchor && isOpen && (
        <Bubble anchor={anchor} label={label} onClose={close}>
          {typeof children === 'function' ? children(close) : children}
        </Bubble>
      )}
    </>
  );
}

interface BubbleProps {
  anchor: Element;
  label: string;
  placement?: 'bottom' | 'bottom end';
  onClose(): void;
  children: ReactNode;
}

/** A popover at any element, open for as long as it is rendered: one serves a whole table of cells. */
export function Bubble(props: BubbleProps): ReactNode {
  return (
    <AriaPopover
      className="popover"
      offset={4}
      isOpen
      placement={props.placement}
      triggerRef={{ current: props.anchor }}
      onOpenChange={props.onClose}
    >
      <AriaDialog className="popover-body" aria-label={props.label} ref={holdFocus}>
        {props.children}
      </AriaDialog>
    </AriaPopover>
  );
}
