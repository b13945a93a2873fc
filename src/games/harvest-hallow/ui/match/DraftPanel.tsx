import { Hammer } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import { isRefusal } from '../../../../engine/core/contract';
import type { Seat } from '../../../../engine/core/contract';
import { Button } from '../../../../ui/controls/Button';
import { Picture } from '../../art/Picture';
import type { BuildingId } from '../../rules/content/buildings';
import { describePoints, pointsFrom } from '../../rules/content/tallies';
import type { Edition } from '../../rules/editions/edition';
import { beyond, countOf, describe, describeAmount, plus } from '../../rules/goods';
import { canBuildAt, EMPTY_BASKET, goodsAt, obstacleAt, planPlacement, priceOf } from '../../rules/placing';
import type { Exchange } from '../../rules/placing';
import type { PlaceId, PublicState, View } from '../../rules/schemas';
import {
  coinRateOf,
  holdingsOf,
  householdOf,
  isClosedTo,
  leavingRow,
  placeOf,
  powersOf,
  workersLeft,
} from '../../rules/queries';
import { CardText, Deal, Points } from '../parts/Amounts';
import { BasketPicker } from '../parts/BasketPicker';
import { Tick } from '../parts/Tick';
import { KindTag } from '../parts/kinds';
import { bellBenefit, PlaceText } from '../parts/PlaceFacts';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { ConfirmPanel, Consequences, trialOf } from './ConfirmPanel';
import { feastForecast } from './feast-forecast';
import { moveOf, openSites } from './use-draft';
import type { Drafting, PlannedPlacement } from './use-draft';
import type { Hand } from './use-hand';

interface Props {
  readonly table: View;
  readonly seat: Seat;
  readonly draft: PlannedPlacement;
  readonly hand: Hand;
  readonly onOpenHand: () => void;
  /** Given where the row of buildings is not on screen. */
  readonly onOpenRow?: () => void;
  readonly drafting: Drafting;
  /** Absent while it is not this seat's turn, when a place can only be looked at. */
  readonly onConfirm?: () => void;
}

/** What the player might not have noticed about a placement that is allowed. */
function cautionsFor(edition: Edition, { table, seat, draft }: Props, { paid }: Exchange): string[] {
  const cautions: string[] = [];
  const { site, takesFirstPlayer } = placeOf(edition, draft.place);
  const powers = powersOf(table, seat);

  if (draft.build && site) {
    const missing = beyond(priceOf(edition, draft.build, site, powers), paid);
    if (countOf(missing) > 0)
      cautions.push(
        `You pay ${describeAmount(countOf(missing) * coinRateOf(edition, powers), 'coins')} in place of ${describe(missing)}.`,
      );
  }
  if (takesFirstPlayer && !bellBenefit(table)) cautions.push('There is no next round to go first in.');
  return cautions;
}

function hungerWarning(edition: Edition, { table, seat, draft }: Props): string | null {
  const after = trialOf(table, seat, moveOf(draft));
  const { short, round } = feastForecast(after, seat, itemAt(after.clans, seat).goods);
  if (short === 0 || round !== table.round || workersLeft(after, seat) > 0) return null;
  return `This leaves you ${short} Food short at tonight’s feast, which costs ${short * edition.tuning.hungerPenalty} points.`;
}

function ChosenBuilding({
  table,
  seat,
  id,
}: {
  table: PublicState;
  seat: Seat;
  id: BuildingId;
}): ReactElement {
  const edition = useEdition();
  const { kind, points, text, bonus } = edition.buildings[id];
  const holdings = holdingsOf(edition, itemAt(table.clans, seat));
  const withIt = { ...holdings, buildings: [...holdings.buildings, edition.buildings[id]] };
  return (
    <p>
      <KindTag kind={kind} /> <Points value={points} /> · <CardText text={text} />
      {bonus && (
        <CardText isBrief text={` As you stand, that adds ${describePoints(pointsFrom(bonus, withIt))}.`} />
      )}
      {leavingRow(table).includes(id) && (
        <span className="text-muted"> Leaves the row after this round.</span>
      )}
    </p>
  );
}

/** Steps through the open sites, for a building that has been chosen. */
function SiteSwitch({
  table,
  seat,
  place,
  onChoose,
}: {
  table: PublicState;
  seat: Seat;
  place: PlaceId;
  onChoose: (place: PlaceId) => void;
}): ReactElement {
  const edition = useEdition();
  const sites = openSites(table, seat);
  const next = itemAt(sites, (sites.indexOf(place) + 1) % sites.length);
  return (
    <button
      type="button"
      disabled={next === place}
      className="flex min-h-10 items-center gap-2 rounded-xl bg-page px-2 py-1 text-left text-xs leading-tight"
      onClick={() => onChoose(next)}
    >
      <Picture of={place} className="size-8" />
      <span className="grow">
        <b className="font-extrabold">At the {placeOf(edition, place).name}.</b>{' '}
        <CardText isBrief text={placeOf(edition, place).text} />
      </span>
      {next !== place && <b className="font-extrabold underline">Change</b>}
    </button>
  );
}

/** The villagers who could join for nothing. A hidden hand must first be looked at. */
function Guests({ table, seat, draft, drafting, hand, onOpenHand }: Props): ReactNode {
  const edition = useEdition();
  const hasRoom = draft.build !== undefined || placeOf(edition, draft.place).hostsVillager;
  if (!hasRoom || !hand.exists || householdOf(itemAt(table.clans, seat)).cards === 0) return null;
  if (!hand.cards)
    return (
      <Button className="text-sm" onClick={onOpenHand}>
        See if a villager can join
      </Button>
    );
  return drafting.guests.map((id) => (
    <button
      key={id}
      type="button"
      role="checkbox"
      aria-checked={id === draft.guest}
      className={`${css.option} ${css.guest}`}
      onClick={() => drafting.chooseGuest(id === draft.guest ? null : id)}
    >
      <Picture of={id} className="size-9" />
      <span className="grow">
        <b className="font-extrabold">{edition.villagers[id].name} joins free</b>{' '}
        <Points value={edition.villagers[id].points} /> <CardText isBrief text={edition.villagers[id].text} />
      </span>
      <Tick isTicked={id === draft.guest} />
    </button>
  ));
}

export function DraftPanel(props: Props): ReactElement {
  const edition = useEdition();
  const { table, seat, draft, drafting, onConfirm, onOpenRow } = props;
  const { place, build, basket = EMPTY_BASKET } = draft;
  const { name, site, stall, takesFirstPlayer } = placeOf(edition, place);
  const plan = planPlacement(table, seat, moveOf(draft));
  const obstacle = build ? null : obstacleAt(table, seat, place);
  const canBuild = canBuildAt(table, seat, place);
  const isChoosing = onConfirm && !build && !isClosedTo(table, seat, place);
  const held = plus(itemAt(table.clans, seat).goods, goodsAt(table, place, powersOf(table, seat)));

  const bell = takesFirstPlayer && bellBenefit(table);

  const deal = isRefusal(plan) ? (
    <span className={obstacle || build ? 'font-extrabold text-danger' : 'text-muted'}>
      <CardText isBrief text={obstacle ?? plan.refused} />
    </span>
  ) : (
    <Deal {...plan}>
      {build && <Points value={edition.buildings[build].points} />}
      {bell && <b className="font-extrabold">{bell}</b>}
    </Deal>
  );

  return (
    <ConfirmPanel
      label="Placement"
      picture={build ?? place}
      title={build ? edition.buildings[build].name : name}
      deal={deal}
      warning={onConfirm && !isRefusal(plan) ? hungerWarning(edition, props) : null}
      isReady={build !== undefined || (!site && !stall)}
      isRefused={isRefusal(plan)}
      onConfirm={obstacle ? undefined : onConfirm}
      onClear={drafting.clear}
    >
      {build ? (
        <ChosenBuilding table={table} seat={seat} id={build} />
      ) : (
        <p>
          <PlaceText table={table} id={place} />
        </p>
      )}
      {build && <SiteSwitch table={table} seat={seat} place={place} onChoose={drafting.choosePlace} />}
      {isChoosing && stall && (
        <BasketPicker stall={stall} basket={basket} held={held} onChange={drafting.fillBasket} />
      )}
      {isChoosing && site && onOpenRow && (
        <Button className="text-sm" onClick={onOpenRow}>
          <Hammer /> Choose a building
        </Button>
      )}
      {isChoosing && site && !onOpenRow && !stall && !obstacle && (
        <p className="flex items-center gap-1.5 font-extrabold">
          <Hammer className="size-4" />{' '}
          {canBuild ? 'To build, pick a ticked card.' : 'You cannot pay for a building yet.'}
        </p>
      )}
      {!isRefusal(plan) && <Guests {...props} />}
      <Consequences view={table} seat={seat} move={moveOf(draft)} />
      {!isRefusal(plan) &&
        onConfirm &&
        cautionsFor(edition, props, plan).map((caution) => (
          <p key={caution} className={css.caution}>
            <CardText isBrief text={caution} />
          </p>
        ))}
    </ConfirmPanel>
  );
}
