import { FileOutput } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../../../ui/controls/Button';
import { Dialog } from '../../../../ui/controls/Dialog';
import type { GameTree } from '../../formats/tree';
import css from '../styles/index.module.css';
import { ExportDialog } from './ExportDialog';
import { MoveList } from './MoveList';
import type { Cursor } from './MoveList';

interface Props {
  readonly cursor: Cursor;
  /** What to export, where that is more than the cursor's tree shows. */
  readonly game?: GameTree;
  readonly opening: string;
  /** Shown under the moves. */
  readonly children?: ReactNode;
  /** Further buttons. */
  readonly actions?: ReactNode;
  readonly onClose: () => void;
}

/** The whole score sheet, on a screen that has no room for it beside the board. */
export function MovesDialog({ cursor, game, opening, children, actions, onClose }: Props): ReactElement {
  const [isExporting, setExporting] = useState(false);
  const goTo: Cursor['goTo'] = (id) => {
    cursor.goTo(id);
    onClose();
  };
  const footer = (
    <>
      {actions}
      <Button onClick={() => setExporting(true)}>
        <FileOutput /> Export
      </Button>
    </>
  );
  return (
    <Dialog title="Moves" footer={footer} onClose={onClose}>
      <p className="mb-2 text-sm text-muted empty:hidden">{opening}</p>
      <div className={css.sheetInDialog}>
        <MoveList cursor={{ ...cursor, goTo }} className="h-full" />
      </div>
      <div className="-mx-2 pt-1">{children}</div>
      {isExporting && <ExportDialog cursor={cursor} game={game} onClose={() => setExporting(false)} />}
    </Dialog>
  );
}
