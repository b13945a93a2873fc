import { useRef } from 'react';
import type { ComponentProps } from 'react';
import { playSound } from '../../../../engine/audio/mixer';
import { TAP } from '../../../../ui/sounds';

export interface Choosing {
  readonly isSelected: boolean;
  readonly onSelect: () => void;
  readonly onConfirm: () => void;
}

/**
 * Button props for a thing that is looked at before it is taken. A mouse looks by hovering and keys
 * by focusing, so their click takes it. A finger looks with its first tap, and takes with its second.
 */
export function useChoosing({ isSelected, onSelect, onConfirm }: Choosing): ComponentProps<'button'> {
  const isOnlyLooking = useRef(false);
  return {
    type: 'button',
    'aria-current': isSelected,
    onFocus: onSelect,
    onPointerMove: ({ pointerType }) => pointerType === 'mouse' && onSelect(),
    onPointerDown: ({ pointerType }) => (isOnlyLooking.current = pointerType !== 'mouse' && !isSelected),
    onClick() {
      playSound(TAP);
      if (isOnlyLooking.current) onSelect();
      else onConfirm();
      isOnlyLooking.current = false;
    },
  };
}
