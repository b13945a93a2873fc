import { Copy, Download } from 'lucide-react';
import { useId } from 'react';
import type { ReactElement } from 'react';
import { copyText } from '../../../../ui/clipboard';
import { Button } from '../../../../ui/controls/Button';
import { Dialog } from '../../../../ui/controls/Dialog';
import { toast } from '../../../../ui/feedback/notify';
import { download, fileNameFor } from '../../../../ui/files';
import { nodeOf } from '../../formats/tree';
import type { GameTree } from '../../formats/tree';
import { writePgn } from '../../formats/write-pgn';
import type { Cursor } from './MoveList';

async function copy(text: string, format: string): Promise<void> {
  if (await copyText(text)) toast(`The ${format} is copied.`);
  else toast('This browser will not copy for us. Select the text and copy it.', { isProblem: true });
}

function TextBox({ label, text, rows }: { label: string; text: string; rows: number }): ReactElement {
  const id = useId();
  return (
    <div className="mb-2">
      <label htmlFor={id} className="heading mb-1 block">
        {label}
      </label>
      <textarea
        id={id}
        readOnly
        rows={rows}
        value={text}
        className="w-full resize-none rounded-xl bg-page p-3 font-mono text-xs"
        onFocus={({ target }) => target.select()}
      />
    </div>
  );
}

interface Props {
  readonly cursor: Cursor;
  /** What to export, where that is more than the cursor's tree shows. */
  readonly game?: GameTree;
  readonly onClose: () => void;
}

export function ExportDialog({ cursor: { tree, at }, game = tree, onClose }: Props): ReactElement {
  const pgn = writePgn(game);
  const { fen } = nodeOf(tree, at);
  const { White = '', Black = '', Date: date = '' } = tree.tags;
  const fileName = fileNameFor(`${White} ${Black} ${date}`.slice(0, 100), 'pgn');
  const footer = (
    <>
      <Button
        look="primary"
        data-focus-first
        onClick={() => download(fileName, pgn, 'application/x-chess-pgn')}
      >
        <Download /> Download PGN
      </Button>
      <Button className="px-2" onClick={() => void copy(pgn, 'PGN')}>
        <Copy /> Copy PGN
      </Button>
      <Button className="px-2" onClick={() => void copy(fen, 'FEN')}>
        <Copy /> Copy FEN
      </Button>
    </>
  );
  return (
    <Dialog title="Export" width="medium" footer={footer} onClose={onClose}>
      <TextBox label="The game (PGN)" text={pgn} rows={12} />
      <TextBox label="This position (FEN)" text={fen} rows={2} />
    </Dialog>
  );
}
