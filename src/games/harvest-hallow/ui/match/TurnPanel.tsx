import { FastForward, List, ScrollText, Target } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import { Button } from '../../../../ui/controls/Button';
import { ClanFace } from '../../art/ClanFace';
import type { LogEvent, PlaceId } from '../../rules/schemas';
import { CLAN_COLOURS } from '../../scene/models/paint';
import { LogLines } from '../dialogs/Log';
import { PlaceList } from '../dialogs/PlaceList';
import type { Sheet } from '../dialogs/Sheets';
import { sinceLastTurn } from '../narration';
import css from '../styles/index.module.css';
import type { Layout } from './use-layout';
import type { Turn } from './use-turn';

interface Props {
  readonly turn: Turn;
  readonly layout: Layout;
  readonly hasGoal: boolean;
  /** Given while a question has been put aside. */
  readonly onReopen?: () => void;
  readonly onPick: (place: PlaceId) => void;
  readonly onOpen: (sheet: Sheet) => void;
}

/** What has happened since this player's last turn, or else what is happening now. */
function newsOf({ view, scene, placer }: Turn): LogEvent[] {
  if (placer !== null) return sinceLastTurn(view, placer);
  return scene.happening ? [scene.happening] : view.log.slice(-1);
}

const NEWS_LINES: Readonly<Record<Layout, number>> = { wide: 4, short: 3, tall: 3 };

/** Whole lines only. Rivals' placements come before anything else, and the log has the rest. */
function News({ turn, layout }: { turn: Turn; layout: Layout }): ReactElement {
  const { view, placer } = turn;
  const news = newsOf(turn);
  const placements = news.filter(({ type }) => type === 'placed');
  const others = news.filter(({ type }) => type !== 'placed');
  const kept = [...others, ...placements].slice(-NEWS_LINES[layout]);
  const title = view.log.some((line) => line.type === 'placed' && line.seat === placer)
    ? 'Since your last turn'
    : 'So far';
  return (
    <div role="region" aria-label={placer === null ? 'Now' : title} className={css.news}>
      {placer !== null && layout !== 'tall' && (
        <h3 className="flex justify-between text-xs font-extrabold text-muted">
          {title}
          {news.length > kept.length && (
            <span className="font-semibold">+{news.length - kept.length} in the log</span>
          )}
        </h3>
      )}
      <LogLines
        table={view}
        happenings={news.filter((line) => kept.includes(line))}
        isTerse={placer !== null}
        className="gap-0! text-xs"
      />
    </div>
  );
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
    <Button data-coach={label} className={css.tool} onClick={onClick}>
      {icon} {label}
    </Button>
  );
}

/** Whose turn it is, what has happened, and the ways to look things up. */
export function TurnPanel({ turn, layout, hasGoal, onReopen, onPick, onOpen }: Props): ReactElement {
  const { performer, view, animating, placer, asked, active, seat, headline } = turn;
  const clan = active === null ? null : itemAt(view.clans, active).id;
  const canSkip = animating && placer === null && asked === null;
  return (
    <div className={`${css.paper} ${css.turn}`}>
      <h2 className={css.headline} style={{ '--clan': clan ? CLAN_COLOURS[clan] : undefined }}>
        {clan && <ClanFace clan={clan} className="size-[1.7em] rounded-full ring-2 ring-white/80" />}
        <span className="min-w-0 wrap-anywhere">{headline}</span>
      </h2>
      {onReopen ? (
        <Button
          look="primary"
          data-focus-first
          className="mb-auto [grid-area:news] @max-[21rem]:px-1 @max-[21rem]:text-sm"
          onClick={onReopen}
        >
          Make your choice
        </Button>
      ) : (
        <News turn={turn} layout={layout} />
      )}
      {layout !== 'tall' && (
        <div className="min-h-0 grow basis-0 overflow-y-auto scroll-shades">
          <PlaceList isBrief table={view} seat={seat} onPick={onPick} />
        </div>
      )}
      <div className={css.tools}>
        {canSkip && <Tool label="Skip" icon={<FastForward />} onClick={() => performer.hurry()} />}
        {!canSkip && layout === 'tall' && (
          <Tool label="Places" icon={<List />} onClick={() => onOpen('places')} />
        )}
        {hasGoal && <Tool label="Goal" icon={<Target />} onClick={() => onOpen('goal')} />}
        <Tool label="Log" icon={<ScrollText />} onClick={() => onOpen('log')} />
      </div>
    </div>
  );
}
