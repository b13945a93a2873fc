import { useRef } from 'react';
import type { ComponentProps } from 'react';
import { playSound } from '../../../../engine/audio/mixer';
import { TAP } from '../../../../ui/sounds';

export interface Choosing {
  readonly isSelected: boolean;
  readonly onSelect: () => void;
  /** A mouse has come over it, or has left. That only shows it, so the way to a button selects nothing else. */
  readonly onHover?: (isOver: boolean) => void;
  readonly onConfirm: () => void;
}

/**
 * Button props for a thing that is looked at before it is taken. A mouse looks by hovering and keys
 * by focusing, so their click takes it. A finger looks with its first tap, and takes with its second.
 */
export function useChoosing({
  isSelected,
  onSelect,
  onHover,
  onConfirm,
}: Choosing): ComponentProps<'button'> {
  const isOnlyLooking = useRef(false);
  return {
    type: 'button',
    'aria-current': isSelected,
    onFocus: onSelect,
    onPointerEnter: ({ pointerType }) => pointerType === 'mouse' && onHover?.(true),
    onPointerLeave: () => onHover?.(false),
    onPointerDown: ({ pointerType }) => (isOnlyLooking.current = pointerType !== 'mouse' && !isSelected),
    onClick() {
      playSound(TAP);
      if (isOnlyLooking.current) onSelect();
      else onConfirm();
      isOnlyLooking.current = false;
    },
  };
}
