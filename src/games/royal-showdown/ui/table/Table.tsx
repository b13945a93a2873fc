import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand';
import { settings } from '../../../../engine/storage/settings';
import { useMediaQuery } from '../../../../ui/media';
import './table.css';

/** The interface grows with a large screen, so past this setting no screen has room. */
const LARGEST_ROOMY_SCALE = 1.5;

/** Whether the column beside the board has room for everything at once. */
export function useIsRoomy(): boolean {
  const scale = useStore(settings, ({ uiScale }) => uiScale);
  const size = `(min-width: ${820 * scale}px) and (min-height: ${580 * scale}px)`;
  return useMediaQuery(`${size} and (orientation: landscape)`) && scale <= LARGEST_ROOMY_SCALE;
}

interface Props {
  readonly isFaceToFace?: boolean;
  /** The players, by where they sit. */
  readonly far: ReactNode;
  readonly near: ReactNode;
  readonly panel: ReactNode;
  readonly controls: ReactNode;
  /** The board. */
  readonly children: ReactNode;
}

/** Lays out a board and what surrounds it, for any shape of screen. */
export function Table({ isFaceToFace, far, near, panel, controls, children }: Props): ReactElement {
  return (
    <div className="table-room">
      <div className="table-grid" data-layout={isFaceToFace ? 'face-to-face' : undefined}>
        <div className="table-board">{children}</div>
        <div className="table-far">{far}</div>
        <div className="table-panel">{panel}</div>
        <div className="table-controls">{controls}</div>
        <div className="table-near">{near}</div>
      </div>
    </div>
  );
}
