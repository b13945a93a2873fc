import { canonicalJson } from '../../../engine/core/hash';
import { toast } from '../../../ui/feedback/notify';
import type { Played } from '../../../ui/play/definition';
import { preferences } from '../preferences';
import { recordBest, recordProgress } from '../progress';
import { SHAPES } from '../rules/content/shapes';
import { editionOf } from '../rules/editions';
import { isLesson } from '../rules/fight/pressure';
import type { Stacksmith } from '../rules/game';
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

/** Keeps what a run has earned as each fight ends, and tells of new blueprints and smiths. */
export function recordEarnings({ view, events }: Played<Stacksmith>): void {
  if (isDuel(view) || !events.some(({ type }) => type === 'ended')) return;
  if (view.setup.mode || view.setup.short) return recordBest(view);
  const { blueprints, relics, smiths } = editionOf(view);
  const earned = recordProgress(view);
  // The lesson has enough to read. The library shows what it earned.
  if (isLesson(view)) return;
  for (const id of earned.blueprints) {
    const { name, shape, relic } = blueprints[id];
    toast(`Blueprint earned: ${name}. Later runs can offer ${SHAPES[shape].name} and ${relics[relic].name}.`);
  }
  for (const id of earned.smiths) toast(`You can now play as the ${smiths[id].name}.`);
}
