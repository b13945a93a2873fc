import { canonicalJson } from '../../../engine/core/hash';
import { toast } from '../../../ui/feedback/notify';
import { preferences } from '../preferences';
import { recordProgress } from '../profile';
import { SHAPES } from '../rules/content/shapes';
import type { Edition } from '../rules/editions/edition';
import { isDuel } from '../rules/game';
import type { Live } from './live';

/** Handling changes what keys do, so the rules are told of it by a move. */
export function sendHandling(live: Live): void {
  const { handling, partnerHandling } = preferences.getState();
  for (const seat of live.seats) {
    const wanted = seat === live.seats[0] ? handling : partnerHandling;
    if (canonicalJson(wanted) === canonicalJson(live.view.handling[seat])) continue;
    void live.submit(seat, { type: 'handling', handling: wanted });
  }
}

/** Banks a player's blueprints as each fight ends. Returns the function that stops. */
export function bankBlueprints(edition: Edition, live: Live): () => void {
  return live.subscribe(({ view, events }) => {
    if (live.seats.length === 0 || isDuel(view) || !events.some(({ type }) => type === 'ended')) return;
    for (const id of recordProgress(view)) {
      const { name, shape, relic } = edition.blueprints[id];
      toast(
        `Blueprint earned: ${name}. Later runs can offer ${SHAPES[shape].name} and ${edition.relics[relic].name}.`,
      );
    }
  });
}
