let speed = 1;

/** How fast play is acted out. Only the replay viewer changes it, and no result depends on it. */
export function tempo(): number {
  return speed;
}

export function setTempo(next: number): void {
  speed = next;
}
