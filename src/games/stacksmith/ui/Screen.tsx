import { useEffect, useState } from 'react';
import type { ReactElement } from 'react';
import type { Match } from '../../../engine/core/match';
import { isReplay } from '../../../engine/core/replay-match';
import { GameFrame } from '../../../ui/game/GameFrame';
import { Foundry } from '../art/Foundry';
import type { Stacksmith } from '../rules/game';
import { Feed } from '../scene/feed';
import { FightScreen } from './fight/FightScreen';
import { followMatch, narrate } from './follow';
import { playBack } from './input/playback';
import { PlayContext, useShown } from './play-context';
import { BagDialog } from './run/BagDialog';
import { EndOfRun } from './run/EndOfRun';
import { ForgeScreen } from './run/ForgeScreen';
import { MapScreen } from './run/MapScreen';
import { RewardScreen } from './run/RewardScreen';
import { SetbackScreen } from './run/SetbackScreen';
import { Status } from './Status';

function BetweenFights(): ReactElement | null {
  const table = useShown((shown) => shown.table);
  const { phase } = table;
  switch (phase.kind) {
    case 'map':
      return <MapScreen key={table.run.path.length} table={table} />;
    case 'reward':
      return <RewardScreen key={phase.picks.length} table={table} reward={phase} />;
    case 'forge':
      return <ForgeScreen table={table} forge={phase} />;
    case 'setback':
      return <SetbackScreen table={table} defeat={phase.defeat} />;
    case 'over':
      return <EndOfRun table={table} defeat={phase.defeat} />;
    default:
      return null;
  }
}

function Scene({ isPaused }: { isPaused: boolean }): ReactElement {
  const isFighting = useShown(({ board }) => board !== null);
  return isFighting ? <FightScreen isPaused={isPaused} /> : <BetweenFights />;
}

export function Screen({ match }: { match: Match<Stacksmith> }): ReactElement {
  const [play] = useState(() => ({ match, feed: new Feed(match.snapshot().view) }));
  const [isPaused, setPaused] = useState(false);
  const [isInspecting, setInspecting] = useState(false);
  const [isActing, setActing] = useState(false);
  const { feed } = play;

  useEffect(
    () => (isReplay(match) ? playBack(match, feed, setActing) : followMatch(match, feed)),
    [match, feed],
  );
  useEffect(() => feed.events.on((event) => narrate(event, feed.store.getState())), [feed]);

  return (
    <PlayContext value={play}>
      <GameFrame
        match={match}
        className="foundry"
        status={<Status onInspect={() => setInspecting(true)} />}
        animating={isActing}
        onPausedChange={setPaused}
      >
        <Foundry />
        <Scene isPaused={isPaused || isInspecting} />
        {isInspecting && <BagDialog onClose={() => setInspecting(false)} />}
      </GameFrame>
    </PlayContext>
  );
}
