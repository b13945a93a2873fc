import { FileDown } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { isTextEntry } from '../../../../engine/input/keyboard';
import { Button } from '../../../../ui/controls/Button';
import { Dialog } from '../../../../ui/controls/Dialog';
import { dismissImport, importState, startImport } from './import-job';
import { Progress } from './Progress';

function importFrom(data: DataTransfer | null, event: Event): void {
  const files = Array.from(data?.files ?? []);
  if (files.length === 0 && isTextEntry(event.target)) return;
  event.preventDefault();
  // A word processor puts a picture of the selection on the clipboard beside its text.
  const text = event.type === 'paste' || files.length === 0 ? data?.getData('text/plain') : '';
  const isFileName = files.some(({ name }) => text?.includes(name));
  const sources = text && !isFileName ? [text] : files;
  if (sources.length > 0) void startImport(sources);
}

/** Takes games that are dropped or pasted anywhere on the page, and shows how the import is going. */
export function ImportAnywhere(): ReactElement {
  const state = useStore(importState);
  const [isOver, setOver] = useState(false);

  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    function onDragOver(event: DragEvent): void {
      event.preventDefault();
      setOver(event.dataTransfer?.types.includes('Files') ?? false);
    }
    function onDrop(event: DragEvent): void {
      setOver(false);
      importFrom(event.dataTransfer, event);
    }
    addEventListener('dragover', onDragOver, { signal });
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? setOver(false), { signal });
    addEventListener('drop', onDrop, { signal });
    addEventListener('paste', (event) => importFrom(event.clipboardData, event), { signal });
    return () => stop.abort();
  }, []);

  return (
    <>
      {isOver && (
        <p className="pointer-events-none fixed inset-3 z-40 flex items-center justify-center gap-3 rounded-3xl border-4 border-dashed border-accent bg-page/90 font-display text-3xl">
          <FileDown className="size-10 text-accent" /> Drop it to open it
        </p>
      )}
      {state && 'progress' in state && (
        <Dialog
          title="Importing"
          footer={<Button onClick={dismissImport}>Cancel</Button>}
          onClose={dismissImport}
        >
          <Progress fraction={state.progress} />
        </Dialog>
      )}
      {state && 'problem' in state && (
        <Dialog
          title="That could not be opened"
          footer={
            <Button look="primary" data-focus-first onClick={dismissImport}>
              OK
            </Button>
          }
          onClose={dismissImport}
        >
          <p role="alert" className="wrap-anywhere whitespace-pre-line">
            {state.problem}
          </p>
        </Dialog>
      )}
    </>
  );
}
