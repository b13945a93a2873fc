import { FastForward, List, ScrollText, Target } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { itemAt } from '../../../engine/core/arrays';
import type { Seat } from '../../../engine/core/contract';
import { Button } from '../../../ui/controls/Button';
import type { Happening, Table } from '../rules/schemas';
import { CLAN_COLOURS } from '../scene/models/paint';
import { SCROLLS_BY_KEYS } from './actions';
import { ClanFace } from './art/ClanFace';
import { LogLines } from './Log';
import type { Layout } from './use-layout';

interface Props {
  readonly table: Table;
  readonly layout: Layout;
  /** Whose turn it is, if anyone's. */
  readonly seat: Seat | null;
  readonly headline: string;
  /** What is happening, or has since this player's last turn. */
  readonly news: readonly Happening[];
  readonly isRecap: boolean;
  /** A button that belongs with the headline. */
  readonly action?: ReactNode;
  readonly onHurry?: () => void;
  readonly onPlaces: () => void;
  readonly onGoal?: () => void;
  readonly onLog: () => void;
  /** What a wide screen has room for. */
  readonly children: ReactNode;
}

function Tool({
  label,
  icon,
  onClick,
}: {
  label: string;
  icon: ReactNode;
  onClick: () => void;
}): ReactElement {
  return (
    <Button data-coach={label} className="hh-tool" onClick={onClick}>
      {icon} {label}
    </Button>
  );
}

/** Whose turn it is, and what has happened. */
export function TurnPanel(props: Props): ReactElement {
  const { table, layout, seat, headline, news, isRecap, action, onHurry, onPlaces, onGoal, onLog, children } =
    props;
  const clan = seat === null ? null : itemAt(table.clans, seat).id;
  const isTerse = layout === 'tall';
  const placements = news.filter(({ type }) => type === 'placed');
  return (
    <>
      {' '}
      <h2 className="hh-headline" style={{ '--clan': clan ? CLAN_COLOURS[clan] : undefined }}>
        {clan && <ClanFace clan={clan} className="size-[1.7em] rounded-full ring-2 ring-white/80" />}
        <span className="min-w-0 wrap-anywhere">{headline}</span>
      </h2>
      {/* Reversed, so that a list which is too long shows its newest lines. */}
      <div
        role="region"
        aria-label={isRecap ? 'Since your last turn' : 'Now'}
        {...SCROLLS_BY_KEYS}
        className="hh-news"
      >
        <div className="mb-auto">
          {isRecap && news.length > 0 && layout !== 'tall' && (
            <h3 className="heading mb-1">Since your last turn</h3>
          )}
          <LogLines
            table={table}
            happenings={isTerse && placements.length > 0 ? placements : news}
            isTerse={isTerse}
            className={isTerse ? 'gap-0! text-xs' : 'text-xs'}
          />
          {action}
        </div>
      </div>
      {layout === 'wide' && <div className="min-h-0 grow basis-0 overflow-y-auto">{children}</div>}
      <div className="hh-tools">
        {onHurry && <Tool label="Skip" icon={<FastForward />} onClick={onHurry} />}
        {!onHurry && layout !== 'wide' && <Tool label="Places" icon={<List />} onClick={onPlaces} />}
        {onGoal && <Tool label="Goal" icon={<Target />} onClick={onGoal} />}
        <Tool label="Log" icon={<ScrollText />} onClick={onLog} />
      </div>
    </>
  );
}
