import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useEffect, useRef, useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { menuActions } from '../../engine/input/actions';
import { isComposing } from '../../engine/input/keyboard';
import { input } from '../../engine/input/router';
import { useActions } from '../../engine/input/use-actions';
import { Button, IconButton } from './Button';
import type { Look } from './Button';
import { UNTIL_KEYS_REST, useIsFresh } from './use-is-fresh';

const WIDTHS = { narrow: 'max-w-sm short:max-w-xl', medium: 'max-w-xl', wide: 'max-w-4xl' } as const;

export interface DialogProps {
  readonly title: string;
  /** Left out, the dialog can be left only by one of its own buttons. */
  readonly onClose?: () => void;
  readonly width?: keyof typeof WIDTHS;
  /** Stays in view above or below the part that scrolls. */
  readonly header?: ReactNode;
  readonly footer?: ReactNode;
  /** Lets the arrows and a gamepad scroll a body that is mostly text. */
  readonly isReading?: boolean;
  /** The same, but focus starts elsewhere. */
  readonly scrolls?: boolean;
  /** It was not opened by a press, so for a moment it ignores presses, which were aimed at something else. */
  readonly opensByItself?: boolean;
  /** It opens in the middle of fast play, so that moment lasts until the keys have come to rest. */
  readonly interruptsKeys?: boolean;
  readonly children?: ReactNode;
}

/** Open for as long as it is mounted. Focus starts on the element marked `data-focus-first`. */
export function Dialog(props: DialogProps): ReactElement {
  const {
    title,
    onClose,
    width = 'narrow',
    header,
    footer,
    isReading,
    scrolls = isReading,
    children,
  } = props;
  const isFresh =
    useIsFresh(title, props.interruptsKeys ? UNTIL_KEYS_REST : {}) && props.opensByItself === true;
  const panel = useRef<HTMLDivElement>(null);
  const [opener] = useState(() => document.activeElement);
  useEffect(() => input.blockGame(), []);
  useActions(menuActions, { cancel: () => onClose?.() }, 'dialog');

  function focusFirst(event: Event): void {
    event.preventDefault();
    (panel.current?.querySelector<HTMLElement>('[data-focus-first]') ?? panel.current)?.focus();
  }

  function restoreFocus(event: Event): void {
    event.preventDefault();
    if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
  }

  // Radix hears Escape first and marks it as handled, which hides it from the rebindable actions.
  function routeEscape(event: KeyboardEvent): void {
    event.preventDefault();
    if (isComposing(event)) return;
    input.press({ control: 'key:Escape', time: event.timeStamp, repeat: event.repeat });
    input.release({ control: 'key:Escape', time: event.timeStamp });
  }

  return (
    <Radix.Root open onOpenChange={() => isFresh || onClose?.()}>
      <Radix.Portal>
        <Radix.Overlay
          data-overlay
          className="safe-area fixed inset-0 z-50 flex animate-fade items-center justify-center bg-black/60"
        >
          <Radix.Content
            ref={panel}
            data-fresh={isFresh || undefined}
            aria-describedby={undefined}
            onOpenAutoFocus={focusFirst}
            onCloseAutoFocus={restoreFocus}
            onEscapeKeyDown={routeEscape}
            className={`flex max-h-[calc(100%-16px)] w-[calc(100%-16px)] animate-rise flex-col overflow-y-auto rounded-3xl border border-ink/10 bg-surface pb-3 shadow-2xl outline-none ${WIDTHS[width]}`}
          >
            <div className="flex min-h-15 shrink-0 items-center gap-2 pt-2 pr-2 pl-5 short:min-h-12 short:pt-1">
              <Radix.Title className="min-w-0 grow font-display text-2xl leading-tight font-extrabold wrap-anywhere short:text-xl">
                {title}
              </Radix.Title>
              {onClose && (
                <IconButton label="Close" onClick={onClose}>
                  <X />
                </IconButton>
              )}
            </div>
            {header && <div className="shrink-0 px-5 pb-2">{header}</div>}
            <div
              {...(scrolls && { tabIndex: 0, 'data-scrolls': '' })}
              data-focus-first={isReading ? '' : undefined}
              className="scroll-shades min-h-16 overflow-y-auto overscroll-contain px-5 py-2 -outline-offset-2"
            >
              {children}
            </div>
            {footer && (
              <div className="flex shrink-0 flex-wrap gap-2 px-5 pt-2 pb-2 *:grow max-sm:compact-buttons short:compact-buttons short:pb-0 short:*:px-2">
                {footer}
              </div>
            )}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface ConfirmProps {
  readonly title: string;
  /** What the button that goes ahead says. */
  readonly action: string;
  readonly look?: Look;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function ConfirmDialog(props: ConfirmProps): ReactElement {
  const { title, action, look = 'primary', onConfirm, onClose, children } = props;
  function confirm(): void {
    onClose();
    onConfirm();
  }
  const footer = (
    <>
      <Button data-focus-first onClick={onClose}>
        Cancel
      </Button>
      <Button look={look} onClick={confirm}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <p className="text-muted">{children}</p>
    </Dialog>
  );
}
