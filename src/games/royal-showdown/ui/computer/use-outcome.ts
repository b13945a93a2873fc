import { useEffect } from 'react';
import { isOnline } from '../../../../engine/core/match';
import type { Match } from '../../../../engine/core/match';
import { useGame } from '../../../../ui/game/definition';
import { startMatch } from '../../../../ui/game/match-actions';
import { START } from '../../rules/board';
import { opponentOf } from '../../rules/types';
import type { Ending, Showdown } from '../../rules/types';
import { challenge, markBeaten, matchAgainst } from './challenge';
import { OPPONENTS, rivalAmong } from './opponents';

interface Outcome {
  /** The computer's last word. */
  readonly farewell?: string;
  /** The game against the next opponent up, once this one is beaten. */
  readonly next?: { readonly label: string; readonly go: () => void };
}

/** What the end of a game means on the ladder of opponents. A win from the usual start is remembered. */
export function useOutcome(match: Match<Showdown>, { winner }: Ending): Outcome {
  const { info, seats } = match;
  const game = useGame();
  const rival = seats.length === 1 ? rivalAmong(info.players) : null;
  const beaten =
    rival && winner === opponentOf(rival.colour) && info.setup.fen === START ? rival.opponent : null;
  useEffect(() => (beaten ? markBeaten(beaten.id) : undefined), [beaten]);
  if (!rival || !winner) return {};

  const farewell = winner === rival.colour ? rival.opponent.onWinning : rival.opponent.onLosing;
  const stronger = beaten && OPPONENTS[beaten.level];
  if (!stronger || isOnline(match)) return { farewell };
  const go = (): void => {
    challenge.update({ opponent: stronger.id });
    startMatch(game, matchAgainst(stronger, challenge.getState().side, info.setup), { replace: true });
  };
  return { farewell, next: { label: `Next: ${stronger.name}, level ${stronger.level}`, go } };
}
