import type { Refusal } from '../../engine/core/contract';
import { Api } from '../../engine/net/rooms/api';
import { sayRefused } from '../feedback/notify';
import { SITE } from '../site';

export const api = new Api(SITE);

/** Tells the player if the server turns something down. */
export function report(answer: Promise<Refusal | null>): void {
  void answer.then((refusal) => refusal && sayRefused(refusal.refused));
}
