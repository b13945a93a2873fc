import { memo, type ReactElement, type ReactNode, useRef, useState } from 'react';
import { use } from 'react';
import { SmithBadge } from '../../art/ShapeArt';
import { activeEffectsOf } from '../../rules/fight/active-effects';
import type { GameEvent } from '../../rules/game';
import { ownedOf } from '../../rules/run/identity';
import { HEIGHT } from '../../rules/well/board';
import { BoardStage, HEADROOM } from '../../scene/BoardStage';
import { useLivePlay, useWell, WellContext } from '../live-context';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { labelOfSeat } from '../words';
import { useCountdown } from './countdown';
import { LastSeconds } from './LastSeconds';
import type { Jolt } from './use-jolt';
import { useJolt } from './use-jolt';

/** With this few rows left above the stack, the frame glows red. */
const DANGER_ROOM = 5;

function joltBoard(event: GameEvent): Jolt | null {
  if (event.type === 'cursed' || event.type === 'hazard' || event.type === 'struck')
    return { ms: 260, frames: [-4, 4, -2, 0].map((x) => ({ translate: `${x}px 0` })) };
  if (event.type !== 'locked' || event.dropped === null) return null;
  return { ms: 140, frames: [{ translate: `0 ${2 + event.lock.lines}px` }, { translate: '0 0' }] };
}

/** The coming curse, climbing the side of the board where a stacker's eyes can catch it. */
const Fuse = memo(function Fuse(): ReactElement {
  const fill = useRef<HTMLDivElement>(null);
  const [isNear, setNear] = useState(false);
  useCountdown((countdown) => {
    fill.current?.style.setProperty('scale', `1 ${countdown.progress}`);
    if (countdown.isNear !== isNear) setNear(countdown.isNear);
  });
  return (
    <div className={css.boardFuse} data-near={isNear}>
      <div ref={fill} />
    </div>
  );
});

const Plinth = memo(function Plinth(): ReactElement {
  const edition = useEdition();
  const { match } = useLivePlay();
  const curses = useWell(({ well }) => well.hexes.map(({ curse }) => curse));
  const { owner, combo, isBackToBack } = useWell(({ well, owner: seat }) => ({
    owner: seat,
    combo: well.streak - 1,
    isBackToBack: well.isBackToBack,
  }));
  return (
    <div className={css.boardPlinth}>
      {owner !== null && (
        <p data-testid="owner" className={css.boardOwner}>
          <SmithBadge seat={owner} className="size-[1.2em]" />
          <bdi className="truncate">{labelOfSeat(match, owner)}</bdi>
        </p>
      )}
      {curses.map((curse) => (
        <p key={curse} className="text-[#e3c4ff]">
          {edition.curses[curse].name}
        </p>
      ))}
      {combo > 0 && <p>Combo {combo}</p>}
      {isBackToBack && <p>Back-to-back</p>}
    </div>
  );
});

/** Whose piece it is, written large behind it. */
function Watermark({ owner }: { owner: number }): ReactElement {
  const { match } = useLivePlay();
  const isOnlyMine = match.seats.length === 1 && match.seats[0] === owner;
  return (
    <p aria-hidden className={css.boardWatermark} data-mine={isOnlyMine}>
      <SmithBadge seat={owner} className="w-[1.6em]" />
      <bdi className="max-w-full truncate">{isOnlyMine ? 'Your piece' : labelOfSeat(match, owner)}</bdi>
    </p>
  );
}

interface Props {
  /** The frame is brass without it. */
  readonly rim?: string;
  readonly label?: string;
  /** The banner for a win. */
  readonly victory?: string;
  readonly wellRef?: (element: HTMLElement | null) => void;
  /** Laid over the board. */
  readonly children?: ReactNode;
}

/** The one part of the frame that each lock changes. */
function Well({ label, wellRef, children }: Pick<Props, 'label' | 'wellRef' | 'children'>): ReactElement {
  const { rows, scars } = useWell(({ well, loadout }) => ({ rows: well.rows, scars: loadout.scars }));
  return (
    <div
      ref={wellRef}
      role="img"
      aria-label={`${label}, stacked ${rows.length + scars} of ${HEIGHT} rows high`}
      data-stack={rows.join('/')}
      className={css.boardWell}
    >
      {children}
    </div>
  );
}

export function BoardFrame({
  rim,
  label = 'The board',
  victory = 'Victory',
  wellRef,
  children,
}: Props): ReactElement {
  const edition = useEdition();
  const { performer } = useLivePlay();
  const index = use(WellContext);
  const frame = useJolt(joltBoard);
  const { isInDanger, ending, owner, usesHeat, heatLine } = useWell((view) => ({
    heatLine: activeEffectsOf(edition, view.loadout).traits.heatLine,
    isInDanger: HEIGHT - view.well.rows.length - view.loadout.scars <= DANGER_ROOM,
    ending: view.ending,
    owner: view.owner,
    usesHeat:
      ownedOf(edition, view.loadout, 'heat').length > 0 ||
      view.sigils.some((id) => edition.sigils[id].usesHeat),
  }));
  return (
    <div ref={frame} className={css.board} data-danger={isInDanger} style={{ '--rim': rim }}>
      <Fuse />
      <Well label={label} wellRef={wellRef}>
        {owner !== null && <Watermark owner={owner} />}
        <LastSeconds />
        <div className={css.boardStage} style={{ '--headroom': HEADROOM }}>
          <BoardStage performer={performer} index={index} />
        </div>
        {usesHeat && (
          <p aria-hidden className={css.boardHeat} style={{ '--row': heatLine }}>
            Heat line
          </p>
        )}
      </Well>
      <Plinth />
      {ending && (
        <p data-ending={ending} className={`${css.boardBanner} ${css.engraved} text-[3.6em]`}>
          {ending === 'won' ? victory : 'Topped out'}
        </p>
      )}
      {children}
    </div>
  );
}
