import { Search } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Match } from '../../../../engine/core/match';
import { LinkButton } from '../../../../ui/controls/Button';
import { EndScreen } from '../../../../ui/game/EndScreen';
import type { GameTree } from '../../formats/tree';
import { writePgn } from '../../formats/write-pgn';
import { headlineOf, reasonFor, scoreText } from '../../rules/endings';
import { COLOURS, seatOf } from '../../rules/types';
import type { Colour, Ending, Showdown } from '../../rules/types';
import { pictureOf } from '../../scene/pieces/sets';
import { places } from '../places';
import { usePreferences } from '../preferences';

interface Props {
  readonly match: Match<Showdown>;
  readonly ending: Ending;
  readonly tree: GameTree;
  readonly opening: string;
}

function Side({
  colour,
  name,
  ending: { winner },
}: {
  colour: Colour;
  name: string;
  ending: Ending;
}): ReactElement {
  const { pieces } = usePreferences();
  const hasLost = winner !== null && winner !== colour;
  const fall = colour === 'w' ? '-rotate-80' : 'rotate-80';
  return (
    <div className="flex min-w-0 flex-1 flex-col items-center">
      <img
        alt=""
        src={pictureOf(pieces, { colour, role: 'k' })}
        className={`size-24 short:size-16 ${hasLost ? `translate-y-[18%] scale-85 ${fall}` : ''}`}
      />
      <bdi className="max-w-full truncate font-extrabold">{name}</bdi>
    </div>
  );
}

export function Result({ match, ending, tree, opening }: Props): ReactElement {
  const [white, black] = COLOURS.map((colour) => (
    <Side
      key={colour}
      colour={colour}
      name={match.info.players[seatOf(colour)]?.name ?? ''}
      ending={ending}
    />
  ));
  const moves = Math.ceil((tree.nodes.length - 1) / 2);
  const analyse = (
    <LinkButton to={places.linked(writePgn(tree))} className="px-2">
      <Search /> Analyse
    </LinkButton>
  );
  return (
    <EndScreen
      match={match}
      title={headlineOf(ending)}
      reason={reasonFor(ending)}
      againLabel="Rematch"
      actions={analyse}
    >
      <div className="flex items-center rounded-2xl bg-radial from-[#f0d9b5] to-[#c9a377] p-2 text-[#2a1d10]">
        {white}
        <p className="text-3xl font-extrabold whitespace-nowrap">{scoreText(tree.result)}</p>
        {black}
      </div>
      <p className="mt-2 text-center text-sm text-muted">
        {[`${moves} ${moves === 1 ? 'move' : 'moves'}`, opening].filter(Boolean).join(' · ')}
      </p>
    </EndScreen>
  );
}
