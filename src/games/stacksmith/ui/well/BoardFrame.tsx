import type { ReactElement, ReactNode } from 'react';
import { FIGURES } from '../../art/figures';
import { SMITHS } from '../../art/ingots';
import { SmithBadge } from '../../art/ShapeArt';
import { HEAT_LINE, HEIGHT } from '../../rules/board';
import { CURSES } from '../../rules/content/curses';
import { ENEMIES } from '../../rules/content/enemies';
import type { GameEvent } from '../../rules/game';
import { ownedOf } from '../../rules/identity';
import type { BoardView } from '../../scene/board-scene';
import { BoardStage, HEADROOM } from '../../scene/BoardStage';
import { useBoard, usePlay } from '../play-context';
import { smithName } from '../words';
import { useCountdown } from './countdown';
import { useJolt } from './use-jolt';
import type { Jolt } from './use-jolt';

/** With this few rows left above the stack, the frame glows red. */
const DANGER_ROOM = 5;
const ENDINGS = { won: 'Victory', lost: 'Topped out' };

function joltBoard(event: GameEvent): Jolt | null {
  if (event.type === 'cursed')
    return { ms: 260, frames: [-4, 4, -2, 0].map((x) => ({ translate: `${x}px 0` })) };
  if (event.type !== 'locked' || event.dropped === null) return null;
  return { ms: 140, frames: [{ translate: `0 ${2 + event.lock.lines}px` }, { translate: '0 0' }] };
}

/** The coming curse, climbing the side of the board where a stacker's eyes can catch it. */
function Fuse(): ReactElement {
  const { progress, isNear } = useCountdown();
  return (
    <div className="board-fuse" data-near={isNear}>
      <div style={{ scale: `1 ${progress}` }} />
    </div>
  );
}

function Plinth(): ReactElement {
  const { match } = usePlay();
  const { owner, combo, isBackToBack, hexes } = useBoard(({ fight }) => ({
    owner: fight.owner,
    combo: fight.streak - 1,
    isBackToBack: fight.isBackToBack,
    hexes: fight.hexes,
  }));
  return (
    <div className="board-plinth">
      {match.info.setup.players > 1 && (
        <p data-testid="owner" className="board-owner">
          <SmithBadge seat={owner} className="size-[1.2em]" />
          <bdi className="truncate">{smithName(match.info.players, owner)}</bdi>
        </p>
      )}
      {hexes.map(({ curse }) => (
        <p key={curse} className="text-[#e3c4ff]">
          {CURSES[curse].name}
        </p>
      ))}
      {combo > 0 && <p>Combo {combo}</p>}
      {isBackToBack && <p>Back-to-back</p>}
    </div>
  );
}

/** Whose piece it is, written large behind it. */
function Watermark(): ReactElement {
  const { match } = usePlay();
  const owner = useBoard(({ fight }) => fight.owner);
  return (
    <p aria-hidden className="board-watermark">
      <SmithBadge seat={owner} className="w-[1.6em]" />
      <bdi>{smithName(match.info.players, owner)}</bdi>
    </p>
  );
}

/** The frame is brass, unless a smith's turn or a boss colours it. */
function rimOf({ table, fight }: BoardView): string | undefined {
  if (table.setup.players > 1) return SMITHS[fight.owner]?.colour;
  return ENEMIES[fight.enemy].rank === 'boss' ? FIGURES[fight.enemy].aura : undefined;
}

interface Props {
  readonly wellRef: (element: HTMLElement | null) => void;
  /** Laid over the board. */
  readonly children: ReactNode;
}

export function BoardFrame({ wellRef, children }: Props): ReactElement {
  const { feed } = usePlay();
  const frame = useJolt(joltBoard);
  const { rim, height, ending, isRelay, usesHeat } = useBoard((board) => ({
    rim: rimOf(board),
    height: board.fight.rows.length + board.table.run.scars,
    ending: board.ending,
    isRelay: board.table.setup.players > 1,
    usesHeat: ownedOf(board.table.run, 'heat').length > 0,
  }));
  return (
    <div ref={frame} className="board" data-danger={HEIGHT - height <= DANGER_ROOM} style={{ '--rim': rim }}>
      <Fuse />
      <div
        ref={wellRef}
        role="img"
        aria-label={`The board, stacked ${height} of ${HEIGHT} rows high`}
        className="board-well"
      >
        {usesHeat && (
          <p aria-hidden className="board-heat" style={{ '--row': HEAT_LINE }}>
            Heat line
          </p>
        )}
        {isRelay && <Watermark />}
        <div className="board-stage" style={{ '--headroom': HEADROOM }}>
          <BoardStage feed={feed} />
        </div>
      </div>
      <Plinth />
      {ending && <p className="board-banner engraved text-[3.6em]">{ENDINGS[ending]}</p>}
      {children}
    </div>
  );
}
