import { Pause, Play, StepBack, StepForward } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactElement } from 'react';
import type { Game } from '../../engine/core/contract';
import type { ReplayMatch } from '../../engine/core/replay-match';
import { IconButton } from '../controls/Button';
import { SliderTrack } from '../controls/Slider';
import { useGame } from './definition';
import { useSnapshot } from './use-match';

const STEP_MS = 900;

interface Props {
  readonly match: ReplayMatch<Game>;
  /** Playing on waits while this is set. */
  readonly isBusy: boolean;
}

export function ReplayBar({ match, isBusy }: Props): ReactElement {
  const { position } = useSnapshot(match);
  const [wantsToPlay, setWantsToPlay] = useState(false);
  // A real-time game's entries take their own time to act out, and follow one another at once.
  const gapMs = useGame().isMilestone ? 0 : STEP_MS;
  const isPlaying = wantsToPlay && position < match.length;

  useEffect(() => {
    if (!isPlaying || isBusy) return undefined;
    const timer = setInterval(() => match.step(), gapMs);
    return () => clearInterval(timer);
  }, [match, isPlaying, isBusy, gapMs]);

  function toggle(): void {
    if (position === match.length) match.seek(0);
    setWantsToPlay(!isPlaying);
  }

  return (
    <div role="group" aria-label="Replay" className="flex shrink-0 items-center gap-1 bg-surface px-2 py-1">
      <IconButton label="Previous move" onClick={() => match.seek(position - 1)}>
        <StepBack />
      </IconButton>
      <IconButton look="primary" label={isPlaying ? 'Stop the replay' : 'Play the replay'} onClick={toggle}>
        {isPlaying ? <Pause /> : <Play />}
      </IconButton>
      <IconButton label="Next move" onClick={() => match.step()}>
        <StepForward />
      </IconButton>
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
  );
}
