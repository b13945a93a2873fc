import type { ReactElement, ReactNode } from 'react';
import './table.css';
import './short-table.css';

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
export function BoardLayout({ isFaceToFace, far, near, panel, controls, children }: Props): ReactElement {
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
