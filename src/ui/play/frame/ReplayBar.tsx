import { Pause, Play, StepBack, StepForward } from 'lucide-react';
import { use, useEffect, useState } from 'react';
import type { ReactElement } from 'react';
import { itemAt } from '../../../engine/core/arrays';
import type { Game } from '../../../engine/core/contract';
import type { ReplayMatch } from '../../../engine/match/replay-match';
import { setTempo } from '../../../engine/match/tempo';
import { Button, IconButton } from '../../controls/Button';
import { SliderTrack } from '../../controls/Slider';
import { useGame } from '../definition';
import { playSeed } from '../match-actions';
import { useSnapshot } from '../use-play';
import { ReplayContext } from './replay-context';

const STEP_MS = 900;
const SPEEDS = [1, 2, 4, 0.5];

interface Props {
  readonly match: ReplayMatch<Game>;
  /** Playing on waits while this is set. */
  readonly isBusy: boolean;
}

/** Who played. A lone player in one's own save needs no name, so that has its title. */
function captionOf(match: ReplayMatch<Game>, isShared: boolean): string {
  const { players } = match.info;
  return players.length === 1 && !isShared
    ? match.record().title
    : players.map(({ name }) => name).join(', ');
}

export function ReplayBar({ match, isBusy }: Props): ReactElement {
  const { position, standing } = useSnapshot(match);
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const game = useGame();
  const isShared = Boolean(use(ReplayContext)?.link);
  const [speedIndex, setSpeedIndex] = useState(0);
  const speed = itemAt(SPEEDS, speedIndex % SPEEDS.length);
  // A real-time game's entries take their own time to act out, and follow one another at once.
  const gapMs = game.isMilestone ? 0 : STEP_MS / speed;
  const isPlaying = wantsToPlay && position < match.length;

  useEffect(() => {
    if (!isPlaying || isBusy) return undefined;
    const timer = setInterval(() => match.step(), gapMs);
    return () => clearInterval(timer);
  }, [match, isPlaying, isBusy, gapMs]);

  useEffect(() => {
    setTempo(speed);
    return () => setTempo(1);
  }, [speed]);

  function toggle(): void {
    if (position === match.length) match.seek(0);
    setWantsToPlay(!isPlaying);
  }

  return (
    <div
      role="group"
      aria-label="Replay"
      data-rapid
      className="flex shrink-0 items-center gap-x-1 bg-surface px-2 py-1 flex-wrap"
    >
      <p className="order-first w-full truncate px-2 text-xs text-muted">
        <b className="heading text-accent">Replay</b>{' '}
        <bdi>{standing.result ? standing.summary : captionOf(match, isShared)}</bdi>
      </p>
      <IconButton label="Previous move" onClick={() => match.seek(position - 1)}>
        <StepBack />
      </IconButton>
      <IconButton look="primary" label={isPlaying ? 'Stop the replay' : 'Play the replay'} onClick={toggle}>
        {isPlaying ? <Pause /> : <Play />}
      </IconButton>
      <IconButton label="Next move" onClick={() => match.step()}>
        <StepForward />
      </IconButton>
      <Button
        look="quiet"
        aria-label={`Speed: ${speed} times`}
        className="w-12 shrink-0 p-0"
        onClick={() => setSpeedIndex(speedIndex + 1)}
      >
        {speed}×
      </Button>
      <div className="flex grow items-center max-sm:order-first max-sm:w-full">
        <SliderTrack
          label="Move"
          value={position}
          min={0}
          max={Math.max(1, match.length)}
          onChange={(to) => match.seek(to)}
        />
        <span className="px-2 text-sm whitespace-nowrap tabular-nums">
          {position} / {match.length}
        </span>
      </div>
      {game.career.contest && (
        <Button className="ml-auto shrink-0 px-3 text-sm" onClick={() => playSeed(game, match)}>
          Play this seed
        </Button>
      )}
    </div>
  );
}
