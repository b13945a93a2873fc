import { playSound } from '../../../engine/audio/mixer';
import { counted } from '../../../engine/core/text';
import { announce, sayRefused, toast } from '../../../ui/feedback/notify';
import type { Edition } from '../rules/editions/edition';
import type { GameEvent } from '../rules/game';
import type { Shown } from '../scene/performer';
import { soundEnding, soundEvent, YOUR_PIECE } from '../scene/sounds';
import type { LiveScreen } from './live-context';
import { smithName } from './words';

/** A rival's board is heard behind one's own. */
const RIVAL_VOLUME = 0.3;

function tell(edition: Edition, event: GameEvent, { view: { phase }, wells }: Shown): void {
  if (event.type === 'locked' && event.lock.lines > 0) {
    const left = phase.kind === 'fight' ? ` ${phase.health} health left.` : '';
    announce(`${counted(event.lock.lines, 'line')} for ${event.blow.damage} damage.${left}`);
  }
  if (event.type === 'charged') announce('Your ability is ready.');
  if (event.type === 'struck') announce(`${event.name}, for ${event.damage} damage.`);
  const rule = event.type === 'staged' && wells[0]?.rule;
  if (rule) announce(`${rule.name}. ${rule.text}`);
  if (event.type === 'incanted') {
    const coming =
      phase.kind === 'round' ? phase.boards[event.seat ?? 0]?.incantations.at(-1) : wells[0]?.incantation;
    if (coming)
      announce(
        `${edition.curses[coming.curse].name} is coming. ${edition.curses[coming.curse].text(coming.power)}`,
      );
  }
}

function narrateEvent(edition: Edition, event: GameEvent, { match, performer }: LiveScreen): void {
  const { seats, info } = match;
  const shown = performer.store.getState();
  const isVersus = shown.view.phase.kind === 'round';
  const isRivals = isVersus && seats.length > 0 && 'seat' in event && !seats.includes(event.seat ?? 0);
  soundEvent(event, isRivals ? RIVAL_VOLUME : 1);
  if (!isRivals) tell(edition, event, shown);
  if (event.type === 'noSocket' && seats.includes(shown.wells[0]?.owner ?? seats[0] ?? 0)) {
    sayRefused('Holding needs a Hold Socket, sold at any forge.');
  }
  if (event.type === 'overruled') {
    const nameOf = (seat: number): string => (seats.includes(seat) ? 'you' : smithName(info.players, seat));
    toast(`That split vote went to ${nameOf(event.by)}. The next goes to ${nameOf(1 - event.by)}.`);
  }
}

function narrateChange(
  edition: Edition,
  { view: { phase }, wells }: Shown,
  before: Shown,
  { match }: LiveScreen,
): void {
  const { seats, info } = match;
  const owner = wells[0]?.owner ?? null;
  if (seats.length === 1 && owner === seats[0] && before.wells[0]?.owner === 1 - owner) playSound(YOUR_PIECE);
  if (!wells[0]?.ending || before.wells[0]?.ending !== null) return;

  const winner = wells.findIndex(({ ending }) => ending === 'won');
  if (phase.kind === 'drill' || info.setup.short) {
    soundEnding(winner === 0);
    announce(winner === 0 ? 'Done.' : 'The stack topped out.');
  } else if (phase.kind === 'fight') {
    soundEnding(winner === 0);
    announce(winner === 0 ? `${edition.enemies[phase.enemy].name} falls.` : 'The stack topped out.');
  } else {
    soundEnding(seats.length === 0 || seats.includes(winner));
    announce(`${smithName(info.players, winner)} wins the round.`);
  }
}

/** Sounds what happens, and tells a screen reader of it. Returns the function that stops. */
export function narrate(edition: Edition, play: LiveScreen): () => void {
  const stops = [
    play.live.refusals.on(({ refused }) => sayRefused(refused)),
    play.performer.events.on((event) => narrateEvent(edition, event, play)),
    play.performer.store.subscribe((shown, before) => narrateChange(edition, shown, before, play)),
  ];
  return () => stops.forEach((stop) => stop());
}
