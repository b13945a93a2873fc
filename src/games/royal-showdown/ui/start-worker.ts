/** One file does both jobs, so that it is fetched once. */
export function startWorker(job: 'bots' | 'analyst'): Worker {
  return new Worker(new URL('../worker.ts', import.meta.url), { type: 'module', name: job });
}
