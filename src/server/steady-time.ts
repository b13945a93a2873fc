/** Smaller differences are rounding, and would make an unchanged deadline look new. */
const JUMP_MS = 100;

let knownOffset = 0;

function offset(): number {
  const current = Date.now() - performance.now();
  if (Math.abs(current - knownOffset) > JUMP_MS) knownOffset = current;
  return knownOffset;
}

/** Waits are measured with `performance.now()`, which never jumps. Clients and the database get system time. */
export function toSystemTime(steadyTime: number): number {
  return Math.round(steadyTime + offset());
}

export function toSteadyTime(systemTime: number): number {
  return systemTime - offset();
}
