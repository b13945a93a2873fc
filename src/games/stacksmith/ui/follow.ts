import { canonicalJson } from '../../../engine/core/hash';
import type { Match } from '../../../engine/core/match';
import { announce, sayRefused, toast } from '../../../ui/feedback/notify';
import { preferences } from '../preferences';
import { recordProgress } from '../profile';
import { BLUEPRINTS } from '../rules/content/blueprints';
import { counted, CURSES } from '../rules/content/curses';
import { ENEMIES } from '../rules/content/enemies';
import { RELICS } from '../rules/content/relics';
import { SHAPES } from '../rules/content/shapes';
import type { GameEvent, Stacksmith } from '../rules/game';
import type { Feed, Shown } from '../scene/feed';
import { soundEvent } from '../scene/sounds';

/** Handling changes what keys do, so the rules are told of it by a move. */
export function sendHandling(match: Match<Stacksmith>): void {
  const { handling, partnerHandling } = preferences.getState();
  for (const seat of match.seats) {
    const wanted = seat === 0 ? handling : partnerHandling;
    if (canonicalJson(wanted) === canonicalJson(match.snapshot().view.handling[seat])) continue;
    void match.submit(seat, { type: 'handling', handling: wanted });
  }
}

/** Shows a live match, and banks its blueprints as each fight ends. Returns the function that stops. */
export function followMatch(match: Match<Stacksmith>, feed: Feed): () => void {
  return match.subscribe(({ snapshot: { view }, events }) => {
    feed.show(view, events);
    if (!events.some(({ type }) => type === 'ended')) return;
    for (const id of recordProgress(view)) {
      const { name, shape, relic } = BLUEPRINTS[id];
      toast(
        `Blueprint earned: ${name}. Later runs can offer ${SHAPES[shape].name} and ${RELICS[relic].name}.`,
      );
    }
  });
}

/** Sounds an event, and tells a screen reader of it. */
export function narrate(event: GameEvent, { board }: Shown): void {
  soundEvent(event);
  if (!board) return;
  const { enemy, incantation, health } = board.fight;
  if (event.type === 'noSocket') sayRefused('Holding needs a Hold Socket, sold at any forge.');
  if (event.type === 'locked' && event.lock.lines > 0) {
    announce(`${counted(event.lock.lines, 'line')} for ${event.blow.damage} damage. ${health} health left.`);
  }
  if (event.type === 'incanted') {
    const curse = CURSES[incantation.curse];
    announce(`${curse.name} is coming. ${curse.text(incantation.power)}`);
  }
  if (event.type === 'ended')
    announce(event.isWon ? `${ENEMIES[enemy].name} falls.` : 'The stack topped out.');
}
