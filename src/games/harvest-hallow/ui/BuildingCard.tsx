import { Check, Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import { itemAt } from '../../../engine/core/arrays';
import { isRefusal } from '../../../engine/core/contract';
import type { Seat } from '../../../engine/core/contract';
import { BUILDINGS } from '../rules/content/buildings';
import type { BuildingId } from '../rules/content/buildings';
import type { BuildingKind } from '../rules/content/cards';
import { describePoints, KIND_NAMES } from '../rules/content/tallies';
import { describe } from '../rules/goods';
import { planPlacement } from '../rules/placing';
import type { PlaceId, Table } from '../rules/schemas';
import { leavingRow } from '../rules/table';
import { Bundle, CardText, Points } from './Amounts';
import { Picture } from './art/Picture';
import { openSites } from './use-draft';

/** White text reaches 4.5:1 on each. */
export const KIND_COLOURS: Readonly<Record<BuildingKind, string>> = {
  farm: '#4a7c3a',
  guild: '#3b6c99',
  workshop: '#ab5420',
  venue: '#ab3f5c',
  monument: '#6d549c',
};

export function KindTag({ kind }: { kind: BuildingKind }): ReactElement {
  return (
    <span
      className="rounded-md px-1.5 font-sans text-xs font-extrabold text-white"
      style={{ background: KIND_COLOURS[kind] }}
    >
      {KIND_NAMES[kind]}
    </span>
  );
}

/** A building in full, for lists and panels. */
export function BuildingEntry({ id, earned = 0 }: { id: BuildingId; earned?: number }): ReactElement {
  const { name, kind, cost, points, text } = BUILDINGS[id];
  return (
    <div className="flex items-center gap-2 text-left text-sm leading-snug">
      <Picture of={id} className="size-14" />
      <div className="min-w-0 grow">
        <p className="flex flex-wrap items-center gap-x-2">
          <span className="font-display text-base leading-tight font-bold">{name}</span>
          <KindTag kind={kind} />
          <Bundle goods={cost} />
          <Points value={points + earned} className="ml-auto" />
        </p>
        <CardText text={text} />
      </div>
    </div>
  );
}

const LONGEST_SHORT_NAME = 11;

function shortened(name: string): string {
  return name.length > LONGEST_SHORT_NAME ? name.slice(name.lastIndexOf(' ') + 1) : name;
}

interface CardProps {
  readonly id: BuildingId;
  readonly table: Table;
  readonly seat: Seat;
  readonly sites: readonly PlaceId[];
  readonly isChosen: boolean;
  readonly isCompact: boolean;
  readonly onChoose: (id: BuildingId) => void;
}

function BuildingCard({ id, table, seat, sites, isChosen, isCompact, onChoose }: CardProps): ReactElement {
  const { name, kind, cost, points, text } = BUILDINGS[id];
  const canPay = sites.some(
    (place) => !isRefusal(planPlacement(table, seat, { type: 'place', place, build: id })),
  );
  const isLeaving = leavingRow(table).includes(id);
  const notes = `${canPay ? 'You can pay for it.' : 'Out of reach.'}${isLeaving ? ' Leaves after this round.' : ''}`;
  return (
    <button
      type="button"
      aria-label={`${name}, ${KIND_NAMES[kind]}, ${describePoints(points)}. Costs ${describe(cost)}. ${text} ${notes}`}
      aria-pressed={isChosen}
      data-affordable={canPay ? '' : undefined}
      className="hh-card"
      style={{ '--kind': KIND_COLOURS[kind] }}
      onClick={() => onChoose(id)}
    >
      <span className="hh-card-title">
        <span className="truncate">{isCompact ? shortened(name) : name}</span>
        {!isCompact && <Points value={points} />}
      </span>
      <Picture of={id} className="hh-card-picture" />
      {isCompact && <Points value={points} className="hh-card-points" />}
      {!isCompact && (
        <span className="hh-card-text">
          <b className="font-extrabold text-(--kind)">{KIND_NAMES[kind]}.</b> <CardText isBrief text={text} />
        </span>
      )}
      <Bundle
        goods={cost}
        against={canPay ? undefined : itemAt(table.clans, seat).goods}
        className="hh-card-cost"
      />
      <span className="hh-card-marks">
        {isLeaving && <Hourglass className="text-muted" />}
        {canPay && <Check strokeWidth={4} className="rounded-full bg-accent p-0.5 text-white" />}
      </span>
    </button>
  );
}

interface RowProps extends Pick<CardProps, 'table' | 'seat' | 'isCompact' | 'onChoose'> {
  readonly chosen: BuildingId | undefined;
  /** Where the clan means to build, if it has said. */
  readonly site: PlaceId | null;
}

export function BuildingRow({ chosen, site, ...shared }: RowProps): ReactElement {
  const sites = site ? [site] : openSites(shared.table);
  return (
    <ul aria-label="Buildings on offer" data-coach="row" className="hh-row">
      {shared.table.row.map((id) => (
        <li key={id} className="flex min-w-0 animate-rise">
          <BuildingCard id={id} sites={sites} isChosen={id === chosen} {...shared} />
        </li>
      ))}
    </ul>
  );
}
