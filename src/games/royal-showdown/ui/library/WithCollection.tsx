import { useEffect, useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import { LinkButton } from '../../../../ui/controls/Button';
import { ProblemPage } from '../../../../ui/feedback/ProblemPage';
import { places } from '../places';
import { openCollection, openedCollection } from './collection';
import type { Collection } from './collection';
import { Progress } from './Progress';

export function Missing({ title, detail }: { title: string; detail: string }): ReactElement {
  return (
    <ProblemPage title={title} detail={detail}>
      <LinkButton look="primary" to={places.library}>
        Import games
      </LinkButton>
    </ProblemPage>
  );
}

/** Opens an imported file, with progress while it is scanned. */
export function WithCollection({
  id,
  children,
}: {
  id: string;
  children: (collection: Collection) => ReactNode;
}): ReactNode {
  const { showBoundary: crash } = useErrorBoundary();
  const [collection, setCollection] = useState<Collection | null | undefined>(
    openedCollection(id) ?? undefined,
  );
  const [progress, setProgress] = useState(0);

  useEffect(() => {
    if (openedCollection(id)) return undefined;
    const stop = new AbortController();
    openCollection(id, { signal: stop.signal, onProgress: setProgress }).then(
      setCollection,
      (error: unknown) => {
        if (!stop.signal.aborted) crash(error);
      },
    );
    return () => stop.abort();
  }, [id, crash]);

  if (collection === null) {
    return (
      <Missing
        title="These games are not here"
        detail="Imported games stay in the browser that opened them."
      />
    );
  }
  if (collection) return children(collection);
  return (
    <main className="m-auto flex h-dvh max-w-xs animate-fade flex-col justify-center [animation-delay:200ms]">
      <Progress fraction={progress} />
    </main>
  );
}
