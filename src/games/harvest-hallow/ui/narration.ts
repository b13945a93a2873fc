import { itemAt } from '../../../engine/core/arrays';
import type { Seat } from '../../../engine/core/contract';
import { counted } from '../../../engine/core/text';
import { describeGain, describeReward } from '../rules/content/effects';
import { describePoints } from '../rules/content/tallies';
import type { VillagerId } from '../rules/content/villagers';
import { editionOf } from '../rules/editions';
import type { Edition } from '../rules/editions/edition';
import { lanternsOf } from '../rules/finale';
import { countOf, describe, describeAmount } from '../rules/goods';
import type { Exchange } from '../rules/placing';
import type { LogEvent, PublicState } from '../rules/schemas';
import { placeOf } from '../rules/queries';

export const PLACES = ['1st', '2nd', '3rd', '4th'];

export function clanName(table: PublicState, seat: Seat): string {
  const { clans } = table;
  return editionOf(table).clans[itemAt(clans, seat).id].name;
}

function traded({ paid, gained }: Exchange, loss = 'paid'): string {
  if (countOf(gained) === 0) return countOf(paid) === 0 ? '' : `${loss} ${describe(paid)}`;
  return countOf(paid) === 0
    ? `took ${describe(gained)}`
    : `traded ${describe(paid)} for ${describe(gained)}`;
}

function placed(edition: Edition, happening: Extract<LogEvent, { type: 'placed' }>): string {
  const { name, takesFirstPlayer } = placeOf(edition, happening.place);
  const deed = happening.built ? `built the ${edition.buildings[happening.built].name}` : traded(happening);
  if (takesFirstPlayer) return `${deed && `${deed} and `}rang the bell to go first`;
  return deed ? `${deed} at the ${name}` : `visited the ${name}`;
}

export function isVillager(edition: Edition, source: string | null): source is VillagerId {
  return source !== null && source in edition.villagers;
}

function effect(edition: Edition, happening: Extract<LogEvent, { type: 'effect' }>): string {
  const { source, paid, gained } = happening;
  const gain = describeGain({ ...happening, goods: gained });
  if (!source) return `gained ${gain} at the feast`;
  const { name } = isVillager(edition, source) ? edition.villagers[source] : placeOf(edition, source);
  return countOf(paid) > 0 ? `paid the ${name} ${describe(paid)}` : `gained ${gain} from the ${name}`;
}

export function deedOf(edition: Edition, happening: Extract<LogEvent, { seat: Seat }>): string {
  switch (happening.type) {
    case 'goalKept':
      return 'chose a secret goal';
    case 'struck':
      return traded(happening, happening.option === null ? 'lost' : 'paid') || 'kept what they had';
    case 'placed':
      return placed(edition, happening);
    case 'rent':
      return `earned ${describeReward({ goods: happening.gained, points: happening.points })} from their ${edition.buildings[happening.building].name}`;
    case 'invited': {
      const { name } = edition.villagers[happening.villager];
      return happening.home
        ? `moved the ${name} into their ${edition.buildings[happening.home].name}`
        : `welcomed the ${name}`;
    }
    case 'effect':
      return effect(edition, happening);
    case 'recalled':
      return `called a worker home from the ${placeOf(edition, happening.place).name}`;
    case 'prizeWon':
      return `won the ${edition.prizes[happening.prize].name} prize, for ${describePoints(happening.points)}`;
    case 'forecast':
      return `chose the next event, ${edition.events[happening.event].name}`;
    case 'carved':
      return `carved ${counted(happening.lanterns, 'lantern')}`;
    case 'income':
      return `harvested ${describe(happening.gained)}`;
    case 'crafted':
      return `turned ${describe(happening.paid)} into ${describeReward({ goods: happening.gained, points: happening.points })}`;
    case 'feast':
      if (happening.short === 0) return `feasted on ${describe(happening.paid)}`;
      return `went ${describeAmount(happening.short, 'food')} short and lost ${describePoints(happening.short * edition.tuning.hungerPenalty)}`;
  }
}

/** One sentence, for the log, the caption and screen readers. */
export function narrate(table: PublicState, happening: LogEvent): string {
  const edition = editionOf(table);
  if (happening.type === 'winter') return 'Winter has come.';
  if (happening.type === 'finale') {
    const counts = lanternsOf(table).map((lanterns, seat) => `${clanName(table, seat)} ${lanterns}`);
    return `The lanterns rise: ${counts.join(', ')}.`;
  }
  if (happening.type !== 'dawn') return `${clanName(table, happening.seat)} ${deedOf(edition, happening)}.`;
  const { name, text } = edition.events[happening.event];
  return `Round ${happening.round}, ${name}. ${text}`;
}

/** Everything since a seat last placed a worker. */
export function sinceLastTurn({ log }: PublicState, seat: Seat): LogEvent[] {
  const last = log.findLastIndex((happening) => happening.type === 'placed' && happening.seat === seat);
  return log.slice(last + 1).filter(({ type }) => type !== 'goalKept');
}

const LONGEST_SHORT_NAME = 11;

/** "Basket Weaver" becomes "Weaver", for a small card or sign. */
export function shortNameOf(name: string): string {
  return name.length > LONGEST_SHORT_NAME ? lastWordOf(name) : name;
}

export function lastWordOf(name: string): string {
  return name.slice(name.lastIndexOf(' ') + 1);
}
