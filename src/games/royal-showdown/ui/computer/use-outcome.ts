import { isOnline } from '../../../../engine/match/match';
import type { Match } from '../../../../engine/match/match';
import { useGame } from '../../../../ui/play/definition';
import { startMatch } from '../../../../ui/play/match-actions';
import { beatenIn } from '../../progress';
import type { Ending, Showdown } from '../../rules/types';
import { matchAgainst } from './challenge';
import { challenge } from './last-choice';
import { OPPONENTS, rivalAmong, shortName } from './opponents';

interface Outcome {
  /** Given if the computer won, such as "Pip wins". */
  readonly verdict?: string;
  /** The computer's last word. */
  readonly farewell?: string;
  /** The game against the next opponent up, once this one is beaten. */
  readonly next?: { readonly label: string; readonly go: () => void };
}

/** What the end of a game means on the ladder of opponents. */
export function useOutcome(match: Match<Showdown>, ending: Ending): Outcome {
  const { winner } = ending;
  const { info, seats } = match;
  const game = useGame();
  const rival = seats.length === 1 ? rivalAmong(info.players) : null;
  const beaten = beatenIn(match, ending);
  if (!rival || !winner) return {};

  const { name, onWinning, onLosing } = rival.opponent;
  const words =
    winner === rival.colour ? { verdict: `${name} wins`, farewell: onWinning } : { farewell: onLosing };
  const stronger = beaten?.level && OPPONENTS[beaten.level];
  if (!stronger || isOnline(match)) return words;
  const go = (): void => {
    challenge.update({ opponent: stronger.id });
    startMatch(game, matchAgainst(stronger, challenge.getState().side, info.setup), { replace: true });
  };
  return { ...words, next: { label: `Next: ${shortName(stronger)}`, go } };
}
