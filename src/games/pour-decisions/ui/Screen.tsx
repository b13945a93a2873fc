import { useEffect, useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Match } from '../../../engine/core/match';
import { announce, sayRefused } from '../../../ui/feedback/notify';
import { GameFrame } from '../../../ui/game/GameFrame';
import { usePresentation } from '../../../ui/game/use-match';
import { Study } from '../art/Study';
import { recordProgress } from '../profile';
import type { Move, PourDecisions } from '../rules/game';
import { formatNumber } from '../rules/numbers';
import type { Table } from '../rules/state';
import { Show } from '../scene/show';
import { useEdition } from '../use-edition';
import { EndOfRun } from './EndOfRun';
import { PlayContext } from './play-context';
import type { Play } from './play-context';
import { RoundScreen } from './round/RoundScreen';
import { EncounterScreen } from './shop/EncounterScreen';
import { ShopScreen } from './shop/ShopScreen';
import { Status } from './Status';
import { Triumph } from './Triumph';
import { describePour } from './words';

function Place({ table: { phase, bench } }: { table: Table }): ReactElement {
  switch (phase.kind) {
    case 'shop':
      return <ShopScreen shop={phase} />;
    case 'encounter':
      return <EncounterScreen meeting={phase} />;
    case 'triumph':
      return <Triumph />;
    default:
      return <RoundScreen key={bench.round} />;
  }
}

export function Screen({ match }: { match: Match<PourDecisions> }): ReactElement {
  const edition = useEdition();
  const [show] = useState(() => new Show(match.snapshot().view));
  const [discoveries, setDiscoveries] = useState<readonly string[]>([]);
  const { shown, animating, skip } = usePresentation(match, show);
  const isPouring = useStore(show.store, ({ entry }) => entry !== null);
  const isSeated = match.seats.length > 0;
  const table = shown.view;

  useEffect(() => {
    return match.subscribe(({ events, snapshot: { view } }) => {
      const { score, target } = view.bench;
      for (const event of events) {
        if (event.type === 'poured')
          announce(
            `${describePour(edition, event.entry)} ${formatNumber(score)} of ${formatNumber(target)}.`,
          );
      }
      if (isSeated) setDiscoveries(recordProgress(match.info.id, view, events));
    });
  }, [match, isSeated]);

  const canAct = isSeated && !isPouring;
  function act(move: Move): void {
    if (!isPouring) void match.submit(0, move).then((refusal) => refusal && sayRefused(refusal.refused));
  }
  const play: Play = { match, table, show, isPouring, canAct, discoveries, act, skip };

  return (
    <PlayContext value={play}>
      <GameFrame match={match} className="laboratory" status={<Status />} animating={animating}>
        <Study />
        <Place table={table} />
        {table.phase.kind === 'over' && <EndOfRun />}
      </GameFrame>
    </PlayContext>
  );
}
