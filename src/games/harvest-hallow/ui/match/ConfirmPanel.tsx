import { Check, X } from 'lucide-react';
import type { ReactElement, ReactNode, RefObject } from 'react';
import { useEffect, useRef } from 'react';
import type { Seat } from '../../../../engine/core/contract';
import { Button, IconButton } from '../../../../ui/controls/Button';
import { Picture } from '../../art/Picture';
import { imagine } from '../../rules/dealing';
import { draftOf, takeAction } from '../../rules/moves';
import type { Invitation, Placement, State, View } from '../../rules/schemas';
import type { Subject } from '../../scene/pictures';
import { LogLines } from '../dialogs/Log';
import { CardText } from '../parts/Amounts';
import css from '../styles/index.module.css';

/** Takes a keyboard or gamepad to Confirm when there is nothing more to choose, and back afterwards. */
function useFocusWhen(isReady: boolean, choice: string): RefObject<HTMLButtonElement | null> {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    if (isReady) button.current?.focus();
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body)
        opener.focus({ preventScroll: true });
    };
  }, [isReady, choice]);
  return button;
}

/** The table just after a move, whose log holds only that move. Its secrets are made up. */
export function trialOf(view: View, seat: Seat, move: Placement | Invitation): State {
  const trial = draftOf(imagine({ ...view, log: [] }, 'preview'));
  takeAction(trial, seat, move);
  return trial;
}

/** All that a move would set off. */
export function Consequences({
  view,
  seat,
  move,
}: {
  view: View;
  seat: Seat;
  move: Placement | Invitation;
}): ReactNode {
  if (!view.festival) return null;
  const lines = trialOf(view, seat, move).log.filter(
    ({ type }) => type === 'effect' || type === 'prizeWon' || type === 'recalled',
  );
  if (lines.length === 0) return null;
  return (
    <div role="group" aria-label="What follows" className="rounded-lg bg-page px-2 py-1">
      <LogLines table={view} happenings={lines} className="text-xs" />
    </div>
  );
}

interface Props {
  readonly label: string;
  readonly picture: Subject;
  readonly title: string;
  /** What is paid and gained, or why the move is not possible. */
  readonly deal: ReactNode;
  /** Stays in view when the rest scrolls. */
  readonly warning?: string | null;
  readonly isReady: boolean;
  readonly isRefused: boolean;
  readonly onConfirm?: () => void;
  readonly onClear: () => void;
  readonly children: ReactNode;
}

/** A planned move: what it does, what is left to choose, and Confirm. */
export function ConfirmPanel(props: Props): ReactElement {
  const { label, picture, title, deal, warning, isReady, isRefused, onConfirm, onClear, children } = props;
  const confirmButton = useFocusWhen(isReady, title);
  return (
    <section aria-label={label} className={`${css.paper} ${css.draft} text-sm leading-snug`}>
      <div className="-my-1 flex items-center gap-2">
        <Picture of={picture} className={css.draftPicture} />
        <h2 className="grow font-display text-lg leading-tight font-bold short:text-base">{title}</h2>
        <IconButton label="Choose again" className="-mr-1.5" onClick={onClear}>
          <X />
        </IconButton>
      </div>
      <div className="flex min-h-0 flex-col gap-1.5 overflow-y-auto scroll-shades *:shrink-0">{children}</div>
      {warning && (
        <p className={css.caution}>
          <CardText isBrief text={warning} />
        </p>
      )}
      <div className="flex flex-wrap items-center justify-end gap-x-2 gap-y-1">
        <p aria-live="polite" className="grow-100">
          {deal}
        </p>
        {onConfirm && (
          <Button
            look="primary"
            ref={confirmButton}
            data-coach="confirm"
            aria-disabled={isRefused}
            className={`${css.confirm} grow short:gap-1 short:px-2.5`}
            onClick={onConfirm}
          >
            <Check strokeWidth={3} /> Confirm
          </Button>
        )}
      </div>
    </section>
  );
}
