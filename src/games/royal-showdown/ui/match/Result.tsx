import { ChartLine } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Player } from '../../../../engine/core/record';
import { counted } from '../../../../engine/core/text';
import type { Match } from '../../../../engine/match/match';
import { LinkButton } from '../../../../ui/controls/Button';
import { EndScreen } from '../../../../ui/play/frame/EndScreen';
import { moodAfter, Portrait } from '../../art/portraits/Portrait';
import type { GameTree } from '../../formats/tree';
import { headlineOf, isOffTheBoard, reasonFor, scoreText } from '../../rules/endings';
import type { Colour, Ending, Showdown } from '../../rules/types';
import { colourOf, COLOURS, seatOf } from '../../rules/types';
import { pictureOf } from '../../scene/pieces/sets';
import { opponentNamed } from '../computer/opponents';
import { useOutcome } from '../computer/use-outcome';
import { usePreferences } from '../preferences';
import { reviewLink } from '../review/link';
import { RatingChange } from './RatingChange';
import { verdictOf } from './verdict';

interface Props {
  readonly match: Match<Showdown>;
  readonly ending: Ending;
  readonly tree: GameTree;
  readonly opening: string;
}

function Side({ colour, player, ending }: { colour: Colour; player?: Player; ending: Ending }): ReactElement {
  const { pieces } = usePreferences();
  const opponent = opponentNamed(player?.bot);
  const hasLost = ending.winner !== null && ending.winner !== colour;
  const fall = colour === 'w' ? '-rotate-80' : 'rotate-80';
  return (
    <div className="flex min-w-0 flex-1 flex-col items-center short:flex-row short:justify-center short:gap-2 short:px-3">
      {opponent ? (
        <div className="aspect-square w-24 max-w-full shrink-0 p-1 short:w-12">
          <Portrait
            id={opponent.id}
            mood={moodAfter(ending, colour)}
            className="rounded-full ring-2 ring-[#6b4a30]"
          />
        </div>
      ) : (
        <img
          alt=""
          src={pictureOf(pieces, { colour, role: 'k' })}
          className={`aspect-square w-24 short:w-12 ${hasLost ? `translate-y-[18%] scale-85 ${fall}` : ''}`}
        />
      )}
      <bdi className="max-w-full truncate font-extrabold">{player?.name}</bdi>
    </div>
  );
}

/** The reason below it already says who resigned, agreed or ran out of time. */
function titleOf(ending: Ending, verdict: string): string {
  return isOffTheBoard(ending) ? verdict : headlineOf(ending, verdict);
}

export function Result({ match, ending, tree, opening }: Props): ReactElement {
  const { players } = match.info;
  const [white, black] = COLOURS.map((colour) => (
    <Side key={colour} colour={colour} player={players[seatOf(colour)]} ending={ending} />
  ));
  const { verdict, farewell, next } = useOutcome(match, ending);
  const moves = Math.ceil((tree.nodes.length - 1) / 2);
  const sides = match.seats.map(colourOf);
  const [side] = sides.length === 1 ? sides : [];
  const review = moves > 0 && (
    <LinkButton to={reviewLink(tree, side)} className="px-2">
      <ChartLine /> Review
    </LinkButton>
  );
  return (
    <EndScreen
      match={match}
      title={titleOf(ending, verdict ?? verdictOf(ending, sides))}
      reason={reasonFor(ending)}
      againLabel="Rematch"
      next={next}
      actions={review}
    >
      <div className="rounded-2xl bg-radial from-[#f0d9b5] to-[#c9a377] p-2 text-[#2a1d10] short:py-1">
        <div className="flex items-center">
          {white}
          <p className="text-3xl font-extrabold whitespace-nowrap">{scoreText(tree.result)}</p>
          {black}
        </div>
        {farewell && (
          <p className="mt-1 border-t border-black/15 pt-1.5 text-center italic short:pt-0.5">“{farewell}”</p>
        )}
      </div>
      <p className="mt-2 text-center text-sm text-muted short:mt-1 short:truncate">
        {[counted(moves, 'move'), opening].filter(Boolean).join(' · ')}
      </p>
      <RatingChange match={match} />
    </EndScreen>
  );
}
