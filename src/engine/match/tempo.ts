let speed = 1;

/** The speed of animation. Only the replay viewer changes it, and no result depends on it. */
export function tempo(): number {
  return speed;
}

export function setTempo(next: number): void {
  speed = next;
}
