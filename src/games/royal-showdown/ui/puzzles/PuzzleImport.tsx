import { FileUp, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { counted, groupDigits } from '../../../../engine/core/text';
import { Button } from '../../../../ui/controls/Button';
import { Dialog } from '../../../../ui/controls/Dialog';
import { FileButton } from '../../../../ui/controls/FileButton';
import type { ImportReport } from '../../puzzles/import-file';
import { removeImported } from '../../puzzles/imported';
import { Progress } from '../library/Progress';
import { Question } from '../match/Question';
import { dismissPuzzleImport, puzzleImport, startPuzzleImport } from './import-job';

function Report({ read, added, badRows, problems }: ImportReport): ReactElement {
  return (
    <div role="status">
      <p>
        {read === 0 ? 'This file has no puzzle that can be read.' : `${counted(added, 'puzzle')} added.`}
        {read > added && ` You already had ${groupDigits(read - added)}.`}
        {badRows > 0 && ` ${counted(badRows, 'row')} left out:`}
      </p>
      <ul className="mt-2 text-sm wrap-anywhere text-muted">
        {problems.map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
        {badRows > problems.length && <li>…and {groupDigits(badRows - problems.length)} more.</li>}
      </ul>
    </div>
  );
}

function ImportDialog({ onClose }: { onClose: () => void }): ReactElement | null {
  const state = useStore(puzzleImport);
  if (!state) return null;
  const footer = <Button onClick={onClose}>{'percent' in state ? 'Cancel' : 'OK'}</Button>;
  return (
    <Dialog scrolls title="Importing puzzles" footer={footer} onClose={onClose}>
      {'percent' in state && <Progress label="Checking the puzzles" fraction={state.percent / 100} />}
      {'report' in state && <Report {...state.report} />}
      {'problem' in state && (
        <p role="alert" className="wrap-anywhere">
          {state.problem}
        </p>
      )}
    </Dialog>
  );
}

export function PuzzleImport({ count, onChange }: { count: number; onChange: () => void }): ReactElement {
  const [isRemoving, setRemoving] = useState(false);
  function close(): void {
    dismissPuzzleImport();
    onChange();
  }
  function remove(): void {
    setRemoving(false);
    void removeImported().then(onChange);
  }
  return (
    <section aria-label="More puzzles" className="flex flex-col gap-2">
      <h2 className="heading">More puzzles</h2>
      <p className="text-sm text-muted">
        Add up to 50 MB at a time of lichess’s puzzle database, as a CSV file. They stay in this browser, and
        an exported profile holds only your results, so keep the file.
      </p>
      {isRemoving ? (
        <Question
          text={`Remove ${counted(count, 'imported puzzle')}?`}
          look="danger"
          answers={[{ label: 'Remove', give: remove }]}
          refusal={{ label: 'Keep', give: () => setRemoving(false) }}
        />
      ) : (
        <div className="flex flex-wrap gap-2">
          <FileButton onFile={(file) => void startPuzzleImport(file)}>
            <FileUp /> Import a CSV
          </FileButton>
          {count > 0 && (
            <Button onClick={() => setRemoving(true)}>
              <Trash2 /> Remove {groupDigits(count)} imported
            </Button>
          )}
        </div>
      )}
      <ImportDialog onClose={close} />
    </section>
  );
}
