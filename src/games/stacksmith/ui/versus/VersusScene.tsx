import type { ReactElement } from 'react';
import { useDuel } from '../play-context';
import { DraftScreen } from './DraftScreen';
import { EndOfMatch } from './EndOfMatch';
import { RoundScreen } from './RoundScreen';

function BetweenRounds(): ReactElement | null {
  const duel = useDuel((shown) => shown);
  const { phase } = duel;
  if (phase.kind === 'draft') return <DraftScreen key={duel.results.length} duel={duel} draft={phase} />;
  return phase.kind === 'over' ? (
    <EndOfMatch duel={duel} winner={phase.winner} isForfeit={phase.isForfeit} />
  ) : null;
}

export function VersusScene({ isPaused }: { isPaused: boolean }): ReactElement {
  const isRound = useDuel(({ phase }) => phase.kind === 'round');
  return isRound ? <RoundScreen isPaused={isPaused} /> : <BetweenRounds />;
}
