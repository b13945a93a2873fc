import closeWithGrace from 'close-with-grace';
import type { FastifyInstance } from 'fastify';

/** Process managers commonly kill what has not ended 10 s after SIGTERM. */
const DEADLINE_MS = 8000;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;
/** After a fault in native code no script can run safely, so these keep their default of ending the process. */
const FAULT_SIGNALS = ['SIGILL', 'SIGTRAP', 'SIGABRT', 'SIGBUS', 'SIGFPE', 'SIGSEGV'] as const;
const PARENT_CHECK_MS = 250;

/** `npx` passes a signal only to the shell that it started, which ends and leaves this process running. */
function onNpxExit(stop: () => void): void {
  const { npm_lifecycle_event: event, npm_lifecycle_script: script } = process.env;
  if (event !== 'npx' || !script?.includes('pentacade')) return;
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && stop(), PARENT_CHECK_MS).unref();
}

/** Closes the server and exits, with 0 after a signal and 1 after an uncaught error. `app` is null while it starts. */
export function exitWhenStopped(app: () => FastifyInstance | null): void {
  let exitCode = 0;
  let isStopping = false;
  function onTimeout(): void {
    app()?.log.warn('stopped without waiting any longer for the database');
    process.exit(exitCode);
  }

  const skip: closeWithGrace.AllEvents[] = [...STOP_SIGNALS, ...FAULT_SIGNALS, 'beforeExit'];
  const { close } = closeWithGrace({ delay: DEADLINE_MS, skip, onTimeout }, async ({ err }) => {
    isStopping = true;
    if (err) {
      exitCode = 1;
      const log: Pick<Console, 'error'> = app()?.log ?? console;
      log.error({ err }, 'an uncaught error stops the server');
    }
    app()?.log.info('stopping');
    await app()?.close();
  });

  // The library exits at once on a second signal, but one Ctrl-C arrives twice: from the terminal and from npm.
  function stop(): void {
    if (!isStopping) close();
  }
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  onNpxExit(stop);
}
