import { createStore } from 'zustand/vanilla';
import { messageOf } from '../../../../engine/core/errors';
import { goTo } from '../../../../ui/routes';
import { importGames } from './collection';

export type ImportState = { readonly progress: number } | { readonly problem: string } | null;

/** The one import that may be under way, whichever page began it. */
export const importState = createStore<ImportState>(() => null);

let stop = new AbortController();

export function dismissImport(): void {
  stop.abort();
  importState.setState(null, true);
}

/** Each file is kept, and the last one is opened. A bad one does not stop those after it. */
export async function startImport(sources: readonly (File | string)[]): Promise<void> {
  stop.abort();
  stop = new AbortController();
  const { signal } = stop;
  const onProgress = (progress: number): void => importState.setState({ progress }, true);
  const problems: string[] = [];
  let place: string | null = null;

  for (const source of sources) {
    try {
      place = await importGames(source, { signal, onProgress });
    } catch (error) {
      problems.push(`${typeof source === 'string' ? '' : `${source.name}: `}${messageOf(error)}`);
    }
    if (signal.aborted) return;
  }
  importState.setState(problems.length > 0 ? { problem: problems.join('\n') } : null, true);
  if (place) goTo(place);
}
