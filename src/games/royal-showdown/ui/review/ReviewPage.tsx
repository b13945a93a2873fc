import { useMemo } from 'react';
import type { ReactElement } from 'react';
import { useHashQuery } from '../../../../ui/routes';
import { plainText } from '../../formats/plain-text';
import { NO_GAME, readGame } from '../../formats/read-game';
import { scanGames } from '../../formats/scan';
import { playedPlies } from '../../formats/tree';
import type { GameTree } from '../../formats/tree';
import { COLOURS } from '../../rules/types';
import { Missing } from '../library/WithCollection';
import { places } from '../places';
import { Review } from './Review';

/** The game, or why there is none to review. */
function gameIn(pgn: string): GameTree | string {
  const [listed] = scanGames(plainText(pgn));
  if (!listed) return NO_GAME;
  const { tree, problems } = readGame(listed);
  if (!tree || problems.length > 0) return problems.join(' ');
  return playedPlies(tree).length > 0 ? tree : 'It has no moves.';
}

export function ReviewPage(): ReactElement {
  const query = useHashQuery();
  const game = useMemo(() => gameIn(new URLSearchParams(query).get('pgn') ?? ''), [query]);
  const fields = new URLSearchParams(query);
  if (typeof game === 'string') return <Missing title="This game cannot be reviewed" detail={game} />;
  const side = COLOURS.find((colour) => colour === fields.get('side'));
  return <Review key={query} source={game} side={side} back={fields.get('from') || places.home} />;
}
