import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../controls/Button';
import { CHECK_CONNECTION, reloadIfConnected } from './failed-downloads';
import { ProblemPage } from './ProblemPage';

export function DownloadProblem(): ReactElement {
  return (
    <ProblemPage title="This page could not be loaded" detail={CHECK_CONNECTION}>
      <Button look="primary" onClick={() => void reloadIfConnected()}>
        <RotateCcw /> Try again
      </Button>
    </ProblemPage>
  );
}
