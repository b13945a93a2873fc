import { groupDigits } from '../../../../engine/core/text';
import { known } from '../../formats/tags';
import type { Tags } from '../../formats/tags';

export function gameTitle(tags: Tags): string {
  const [white, black] = [known(tags.White), known(tags.Black)];
  if (white || black) return `${white || '?'} – ${black || '?'}`;
  return known(tags.Event) || (tags.FEN ? 'Imported position' : 'Imported game');
}

/** Where and when it was played, as far as its tags say. */
export function gameOccasion(tags: Tags): string {
  const event = known(tags.Event) === gameTitle(tags) ? '' : known(tags.Event);
  const round = known(tags.Round) && `round ${tags.Round}`;
  return [event, round, known(tags.Date) || known(tags.UTCDate), known(tags.Opening) || known(tags.ECO)]
    .filter(Boolean)
    .join(' · ');
}

export function gameCount(count: number): string {
  return `${groupDigits(count)} ${count === 1 ? 'game' : 'games'}`;
}
