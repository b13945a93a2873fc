import { Download, RotateCcw } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { InputError, messageOf } from '../../engine/core/errors';
import type { GameRecord } from '../../engine/core/record';
import { readRecord } from '../../engine/core/record-reader';
import { saves } from '../../engine/storage/saves';
import { Button } from '../controls/Button';
import { DownloadProblem } from '../feedback/DownloadProblem';
import { Loading } from '../feedback/Loading';
import { ProblemPage } from '../feedback/ProblemPage';
import { isFailedDownload } from '../feedback/failed-downloads';
import { useGame } from './definition';
import { exportRecord } from './match-actions';

type Show = (record: GameRecord, reload: () => void) => ReactNode;

function Checked({ stored, show, reload }: { stored: unknown; show: Show; reload: () => void }): ReactNode {
  const { rules } = useGame();
  const [record] = useState(() => readRecord(rules, stored));
  return show(record, reload);
}

function Failure({ id, error, reload }: { id: string; error: unknown; reload: () => void }): ReactElement {
  const game = useGame();
  if (isFailedDownload(error)) return <DownloadProblem />;
  const isBadSave = error instanceof InputError;
  return (
    <ProblemPage
      title={isBadSave ? 'This save cannot be opened' : 'Something went wrong'}
      detail={`${messageOf(error).replace(/\.?$/, '.')} The save is kept as it was.`}
    >
      {!isBadSave && (
        <Button look="primary" onClick={reload}>
          <RotateCcw /> Try again
        </Button>
      )}
      <Button onClick={() => void saves.load(id).then((record) => exportRecord(game, record))}>
        <Download /> Export the save
      </Button>
    </ProblemPage>
  );
}

/** Loads and checks a save. Whatever fails in or below it, the save can still be exported. */
export function StoredRecord({ id, children }: { id: string; children: Show }): ReactElement {
  const [attempt, setAttempt] = useState(0);
  const [loaded, setLoaded] = useState<{ attempt: number; stored: unknown } | null>(null);
  const reload = (): void => setAttempt((count) => count + 1);

  useEffect(() => {
    void saves.load(id).then((stored) => setLoaded({ attempt, stored }));
  }, [id, attempt]);

  if (loaded?.attempt !== attempt) return <Loading />;
  if (loaded.stored === undefined) {
    const detail =
      'Saves stay in the browser that made them. To move one, export it there and import it here.';
    return <ProblemPage title="This save is not here" detail={detail} />;
  }
  return (
    <ErrorBoundary fallbackRender={({ error }) => <Failure id={id} error={error} reload={reload} />}>
      <Checked stored={loaded.stored} show={children} reload={reload} />
    </ErrorBoundary>
  );
}
