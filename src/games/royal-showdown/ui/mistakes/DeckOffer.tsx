import { union } from 'es-toolkit';
import { History } from 'lucide-react';
import type { ReactElement } from 'react';
import { useEffect, useMemo, useState } from 'react';
import { Button } from '../../../../ui/controls/Button';
import { Dialog } from '../../../../ui/controls/Dialog';
import { HOME_SITE } from '../../formats/match-tree';
import { known } from '../../formats/tags';
import type { GameTree } from '../../formats/tree';
import { progress } from '../../progress';
import type { Judgement } from '../../review/judgement';
import type { Colour } from '../../rules/types';
import { COLOURS } from '../../rules/types';
import { SIDE_NAMES } from '../../rules/words';
import { addMistakes, deck } from '../../training/deck';
import { mistakesIn } from '../../training/mistakes';
import { gameTitle } from '../library/describe';
import { Tool } from '../table/Tool';

const QUESTION = 'Which side were you?';

function nameOf({ tags }: GameTree, colour: Colour): string {
  return known(tags[SIDE_NAMES[colour]]);
}

/** The side that has a name which the player has owned to before, if only one has. */
function recognisedSide(game: GameTree): Colour | undefined {
  const sides = COLOURS.filter((colour) => progress.getState().ownNames.includes(nameOf(game, colour)));
  return sides.length === 1 ? sides[0] : undefined;
}

interface Props {
  readonly game: GameTree;
  /** Of the whole game. */
  readonly judgements: readonly Judgement[];
  readonly side?: Colour;
  /** Without room for a row of its own, it is one more tool, which opens a dialog. */
  readonly isRoomy: boolean;
  /** Told how many mistakes were new to the deck, if any were. */
  readonly onKept: (count: number) => void;
}

/** Adds the reader's mistakes to their deck, and first asks which side was theirs if that is not known. */
export function DeckOffer({ game, judgements, side, isRoomy, onKept }: Props): ReactElement | null {
  const mistakes = useMemo(
    () => ({ w: mistakesIn(game, judgements, 'w'), b: mistakesIn(game, judgements, 'b') }),
    [game, judgements],
  );
  const [own, setOwn] = useState<Colour | 'neither' | undefined>(side ?? recognisedSide(game));
  const [isAsking, setAsking] = useState(false);
  useEffect(() => {
    if (!own || own === 'neither') return;
    const added = addMistakes(mistakes[own], gameTitle(game.tags), Date.now());
    if (added > 0) onKept(added);
  }, [own, mistakes, game, onKept]);

  const ids = COLOURS.flatMap((colour) => Object.keys(mistakes[colour]));
  if (own || ids.length === 0 || ids.some((id) => id in deck.getState().cards)) return null;
  function choose(colour: Colour): void {
    // Names such as "Player 1" are anybody's.
    const name = game.tags.Site === HOME_SITE ? '' : nameOf(game, colour);
    if (name) progress.update(({ ownNames }) => ({ ownNames: union(ownNames, [name]) }));
    setOwn(colour);
  }
  const sides = COLOURS.map((colour) => (
    <Button key={colour} onClick={() => choose(colour)}>
      {SIDE_NAMES[colour]}
    </Button>
  ));
  const neither = (
    <Button look="quiet" onClick={() => setOwn('neither')}>
      Neither
    </Button>
  );
  if (isRoomy) {
    return (
      <div
        role="group"
        aria-label={QUESTION}
        className="mt-1 flex w-full items-center gap-1 rounded-xl bg-page pl-2 text-sm *:px-2"
      >
        <p className="grow px-0! leading-tight font-extrabold">Keep my mistakes as</p>
        {sides}
        {neither}
      </div>
    );
  }
  return (
    <>
      <Tool
        Icon={History}
        aria-label="Keep my mistakes"
        className="order-last grow-0! px-1.5 text-accent"
        onClick={() => setAsking(true)}
      >
        Keep
      </Tool>
      {isAsking && (
        <Dialog
          title={QUESTION}
          footer={
            <>
              {sides}
              {neither}
            </>
          }
          onClose={() => setAsking(false)}
        >
          <p className="text-muted">That side’s worst moves will come back as puzzles, under Mistakes.</p>
        </Dialog>
      )}
    </>
  );
}
