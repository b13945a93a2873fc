import { useEffect, useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { isReplay } from '../../../engine/core/replay-match';
import { GameFrame } from '../../../ui/play/GameFrame';
import { useSession } from '../../../ui/play/use-play';
import { Foundry } from '../art/Foundry';
import type { Stacksmith, View } from '../rules/game';
import { Feed } from '../scene/feed';
import { useEdition } from '../use-edition';
import { paceReplay } from './input/playback';
import { liveFor } from './live';
import { narrate } from './narration';
import { PlayContext } from './play-context';
import type { Play } from './play-context';
import { BagDialog } from './run/BagDialog';
import { RunScene } from './run/RunScene';
import { Status } from './Status';
import { CardsDialog } from './versus/CardsDialog';
import { VersusScene } from './versus/VersusScene';
import { VersusStatus } from './versus/VersusStatus';

const RUN = { Scene: RunScene, Bar: Status, Inspector: BagDialog };
const VERSUS = { Scene: VersusScene, Bar: VersusStatus, Inspector: CardsDialog };

/** It changes whenever new cards or choices are dealt. */
function stepOf({ phase }: View): string {
  if (phase.kind === 'reward') return `reward ${phase.picks.length}`;
  return phase.kind === 'draft' ? `draft ${phase.turns.length}` : phase.kind;
}

export function Screen(): ReactElement {
  const { match } = useSession<Stacksmith>();
  const edition = useEdition();
  const [play] = useState((): Play => ({
    match,
    live: liveFor(match),
    feed: new Feed(match.snapshot().view),
  }));
  const [isPaused, setPaused] = useState(false);
  const [isInspecting, setInspecting] = useState(false);
  const [isActing, setActing] = useState(false);
  const { Scene, Bar, Inspector } = match.info.setup.versus ? VERSUS : RUN;

  useEffect(() => {
    const { live, feed } = play;
    const stops = [
      live.subscribe((update) => feed.show(update)),
      isReplay(play.match) ? paceReplay(play, setActing) : undefined,
      narrate(edition, play),
      live.connect(),
    ];
    return () => stops.forEach((stop) => stop?.());
  }, [play, edition]);
  const step = useStore(play.feed.store, ({ view }) => stepOf(view));

  return (
    <PlayContext value={play}>
      <GameFrame
        step={step}
        className="foundry"
        status={<Bar onInspect={() => setInspecting(true)} />}
        isAnimating={isActing}
        onPausedChange={setPaused}
      >
        <Foundry />
        <Scene isPaused={isPaused || isInspecting} />
        {isInspecting && <Inspector onClose={() => setInspecting(false)} />}
      </GameFrame>
    </PlayContext>
  );
}
