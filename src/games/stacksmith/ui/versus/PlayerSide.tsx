import { useState } from 'react';
import type { ReactElement } from 'react';
import { Portrait } from '../../art/Portrait';
import type { Mood } from '../../art/Portrait';
import type { GameEvent } from '../../rules/game';
import type { Ending } from '../../scene/performer';
import { useLivePlay, useWell } from '../live-context';
import css from '../styles/index.module.css';
import { BoardFrame } from '../well/BoardFrame';
import { Callouts } from '../well/Callouts';
import { Count } from '../well/Count';
import { GestureArea } from '../well/GestureArea';
import { Hold, Queue } from '../well/Queue';
import type { Controls } from '../well/use-controls';
import { useJolt } from '../well/use-jolt';
import type { Jolt } from '../well/use-jolt';
import { useLatest } from '../well/use-latest';
import { Crucible } from './Crucible';
import { Bolts, Incoming } from './Incoming';
import { Drafted, Nameplate } from './Nameplate';
import type { Duellist } from './seating';

const CASTING_MS = 900;
const HALVES = { left: 'inset-y-0 left-0 w-1/2', right: 'inset-y-0 right-0 w-1/2' };
const MOODS: Readonly<Record<NonNullable<Ending>, Mood>> = { won: 'winding', lost: 'fallen' };

function flinch(event: GameEvent): Jolt | null {
  if (event.type !== 'cursed') return null;
  return {
    ms: 380,
    frames: [
      { translate: '0 6%', filter: 'brightness(1.7)' },
      { translate: '0 0', filter: 'brightness(1)' },
    ],
  };
}

function isSent({ type }: GameEvent): true | null {
  return type === 'sent' || null;
}

function Figure({ duellist, isStill }: { duellist: Duellist; isStill: boolean }): ReactElement {
  const figure = useJolt(flinch);
  const ending = useWell((view) => view.ending);
  const mood = useLatest(isSent, CASTING_MS) ? 'winding' : 'idle';
  const living = isStill ? 'still' : mood;
  return (
    <div ref={figure} className={css.cornerFigure}>
      <Portrait figure={duellist.figure} mood={ending ? MOODS[ending] : living} />
    </div>
  );
}

interface Props {
  readonly duellist: Duellist;
  readonly side: 'left' | 'right';
  readonly controls: Controls;
  readonly isPaused: boolean;
}

/** One smith's half of a round. */
export function PlayerSide({
  duellist,
  side,
  controls: { drivers, isOn, count },
  isPaused,
}: Props): ReactElement {
  const { match } = useLivePlay();
  const [well, setWell] = useState<HTMLElement | null>(null);
  const { seat, name, colour, isYou } = duellist;
  const driver = drivers.find(({ board }) => board === seat);
  return (
    <section aria-label={name} className={css.corner} data-side={side} style={{ '--smith': colour }}>
      <Figure duellist={duellist} isStill={isPaused} />
      <Nameplate duellist={duellist} />
      <Incoming isSilent={!match.seats.includes(seat)} />
      <Drafted seat={seat} />
      <BoardFrame
        victory={isYou ? 'You take the round' : `${name} takes the round`}
        rim={colour}
        label={isYou ? 'Your board' : `${name}’s board`}
        wellRef={setWell}
      >
        {driver && <Count count={count} />}
        <Bolts />
      </BoardFrame>
      <Queue />
      <Hold />
      <Crucible />
      <Callouts />
      {isOn && driver && well && (
        <GestureArea driver={driver} well={well} className={isYou ? 'inset-0' : HALVES[side]} />
      )}
    </section>
  );
}
