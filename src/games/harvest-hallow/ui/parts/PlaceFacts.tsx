import { compact } from 'es-toolkit';
import { memo } from 'react';
import type { ReactElement } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import type { Seat } from '../../../../engine/core/contract';
import { counted } from '../../../../engine/core/text';
import { ClanFace } from '../../art/ClanFace';
import type { Site } from '../../rules/content/cards';
import type { ClanId } from '../../rules/content/clans';
import { describeGain, describeReward, gainOf } from '../../rules/content/effects';
import { editionOf } from '../../rules/editions';
import type { Edition } from '../../rules/editions/edition';
import { countOf, describe, plus } from '../../rules/goods';
import type { Goods } from '../../rules/goods';
import { closedReason, goodsAt, obstacleAt } from '../../rules/placing';
import type { PlaceId, PublicState } from '../../rules/schemas';
import { eventOf, holdingsOf, isLandmark, ownerOf, placeOf, powersOf } from '../../rules/queries';
import { clanName } from '../narration';
import { useEdition } from '../use-edition';
import { CardText } from './Amounts';
import { withoutJoins } from './summaries';

/** A place, as it is for one clan or, with no seat, for anyone. */
export interface PlaceProps {
  readonly table: PublicState;
  readonly seat: Seat | null;
  readonly id: PlaceId;
}

function haulFor({ table, seat, id }: PlaceProps): Goods {
  // Goals are chosen before the piles first grow, by people who are studying what the places will give.
  const opened =
    table.phase === 'goals' ? { ...table, piles: { [id]: eventOf(table).pileGrowth ?? 1 } } : table;
  return goodsAt(opened, id, seat === null ? [] : powersOf(table, seat));
}

export function obstacleFor({ table, seat, id }: PlaceProps): string | null {
  return seat === null ? closedReason(table, null, id) : obstacleAt(table, seat, id);
}

export function owningClan(table: PublicState, id: PlaceId): ClanId | null {
  const owner = isLandmark(id) ? null : ownerOf(table, id);
  return owner === null ? null : itemAt(table.clans, owner).id;
}

export function labelFor(edition: Edition, props: PlaceProps): string {
  const { name, text } = placeOf(edition, props.id);
  const haul = haulFor(props);
  const owner = owningClan(props.table, props.id);
  const title = owner ? `${name}, owned by the ${edition.clans[owner].name}` : name;
  return `${title}. ${obstacleFor(props) ?? (countOf(haul) > 0 ? `Gives ${describe(haul)}. ${text}` : text)}`;
}

export const Occupants = memo(function Occupants({ table, id }: Omit<PlaceProps, 'seat'>): ReactElement {
  const seats = new Set(table.workers.filter(({ place }) => place === id).map(({ seat }) => seat));
  return (
    <span className="inline-flex -space-x-1.5 empty:hidden">
      {Array.from(seats, (seat) => (
        <ClanFace key={seat} clan={itemAt(table.clans, seat).id} className="size-[1.5em]" />
      ))}
    </span>
  );
});

function describeSite({ discount, surcharge }: Site): string {
  if (discount) return `Build, save ${withoutJoins(describe(discount))}`;
  return surcharge ? 'or build' : 'Build';
}

/** What the bell is good for. In the last round that is only the last turn to carve. */
export function bellBenefit(table: PublicState): string | null {
  const { rounds, hasFinale } = editionOf(table).tuning;
  if (table.round < rounds) return 'Go first';
  return hasFinale ? 'Carve last' : null;
}

/** What a place offers a clan, in a few words. */
function gistOf(props: PlaceProps): string {
  const { table, seat, id } = props;
  const edition = editionOf(table);
  const { site, stall, takesFirstPlayer, fee, effect, hostsVillager } = placeOf(edition, id);
  const haul = haulFor(props);
  const gain = effect?.gain?.(holdingsOf(edition, itemAt(table.clans, seat ?? 0))) ?? gainOf({});
  const goods = plus(haul, gain.goods);
  const givesAny = countOf(goods) + gain.points + gain.cards + gain.lanterns > 0;
  const bell = takesFirstPlayer && bellBenefit(table);
  const parts = [
    fee && `Pay ${describe(fee)}:`,
    givesAny && withoutJoins(describeGain({ ...gain, goods })),
    stall && (stall.isMarket ? 'Trade' : `Any ${counted(stall.limit, 'good')}`),
    bell && `${bell}.`,
    hostsVillager && 'Free villager',
    site && describeSite(site),
  ];
  return compact(parts).join(' ') || (effect ? 'Nothing yet' : 'Empty');
}

export const Yield = memo(function Yield(props: PlaceProps): ReactElement {
  return (
    <span className="whitespace-nowrap">
      <CardText isBrief text={gistOf(props)} />
    </span>
  );
});

/** What a place does, who owns it, and who is there. */
export function PlaceText({ table, id }: Omit<PlaceProps, 'seat'>): ReactElement {
  const edition = useEdition();
  const { text, isAlwaysOpen } = placeOf(edition, id);
  const owner = ownerOf(table, id);
  const rent = isLandmark(id) ? undefined : edition.buildings[id].venue?.rent;
  const visitors = new Set(
    table.workers.filter(({ place }) => place === id).map(({ seat }) => clanName(table, seat)),
  );
  const rentText =
    rent && owner !== null ? ` Each visit pays the ${clanName(table, owner)} ${describeReward(rent)}.` : '';
  const visitorText = isAlwaysOpen && visitors.size > 0 ? ` Here now: ${[...visitors].join(', ')}.` : '';
  return <CardText text={text + rentText + visitorText} />;
}
