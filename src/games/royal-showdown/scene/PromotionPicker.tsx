import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useEffect, useState } from 'react';
import type { CSSProperties, KeyboardEvent, ReactElement } from 'react';
import { menuActions } from '../../../engine/input/actions';
import { input } from '../../../engine/input/router';
import { useActions } from '../../../engine/input/use-actions';
import type { Colour, Promotion, Square } from '../rules/types';
import { ROLE_NAMES } from '../rules/words';
import css from '../ui/styles/index.module.css';
import { cellOf, cellStyle } from './geometry';
import { pictureOf } from './pieces/sets';
import type { PieceSetId } from './pieces/sets';

/** The knight is next to the queen because it is the one most often wanted in her place. */
const CHOICES = ['q', 'n', 'r', 'b'] as const;

interface Props {
  readonly square: Square;
  readonly colour: Colour;
  readonly bottom: Colour;
  readonly set: PieceSetId;
  readonly isInverted: boolean;
  /** Null if the player thinks better of the move. */
  readonly onChoose: (promotion: Promotion | null) => void;
}

/** The four pieces, down the pawn's own file, with the queen under the finger. */
export function PromotionPicker({ square, colour, bottom, set, isInverted, onChoose }: Props): ReactElement {
  const { x, y } = cellOf(square, bottom);
  const styleAt = (index: number): CSSProperties => cellStyle({ x, y: y === 0 ? index : y - index });
  const cancel = (): void => onChoose(null);
  const [opener] = useState(() => document.activeElement);
  useEffect(() => input.blockGame(), []);
  useActions(menuActions, { cancel }, 'dialog');

  function chooseByLetter({ key, ctrlKey, metaKey, nativeEvent }: KeyboardEvent): void {
    const role = CHOICES.find((letter) => letter === key.toLowerCase());
    if (!role || ctrlKey || metaKey) return;
    nativeEvent.preventDefault();
    onChoose(role);
  }

  function restoreFocus(event: Event): void {
    event.preventDefault();
    if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
  }

  return (
    <Radix.Root open onOpenChange={cancel}>
      <Radix.Content
        aria-describedby={undefined}
        className={css.boardPromotion}
        onKeyDown={chooseByLetter}
        onCloseAutoFocus={restoreFocus}
        onClick={({ target, currentTarget }) => target === currentTarget && cancel()}
      >
        <Radix.Title className="sr-only">Promote the pawn</Radix.Title>
        {CHOICES.map((role, index) => (
          <button
            key={role}
            type="button"
            aria-label={`Promote to ${ROLE_NAMES[role]}`}
            className={`${css.boardCell} ${css.boardChoice}`}
            style={styleAt(index)}
            onClick={() => onChoose(role)}
          >
            <img
              alt=""
              src={pictureOf(set, { colour, role })}
              className={css.boardPiece}
              data-inverted={isInverted || undefined}
            />
          </button>
        ))}
        <button
          type="button"
          aria-label="Cancel the promotion"
          className={`${css.boardCell} grid place-items-center text-white`}
          style={styleAt(CHOICES.length)}
          onClick={cancel}
        >
          <X className="size-3/5 rounded-full bg-black/70 p-[12%]" />
        </button>
      </Radix.Content>
    </Radix.Root>
  );
}
