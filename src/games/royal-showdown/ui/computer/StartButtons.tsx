import { Users } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../../../ui/controls/Button';
import { useGame } from '../../../../ui/game/definition';
import { startMatch } from '../../../../ui/game/match-actions';
import { Portrait } from '../../art/portraits/Portrait';
import { chosenMatch } from '../new-game';
import { challenge, chosenOpponent } from './challenge';
import { OpponentDialog } from './OpponentDialog';

/** The two ways to start a game at this screen, from the usual position unless `fen` is given. */
export function StartButtons({ fen, isMain = true }: { fen?: string; isMain?: boolean }): ReactElement {
  const game = useGame();
  const { id } = chosenOpponent(useStore(challenge).opponent);
  const [isChoosing, setChoosing] = useState(false);
  return (
    <>
      <Button
        look={isMain ? 'primary' : 'plain'}
        data-focus-first
        className="gap-1.5 px-2 whitespace-nowrap lg:gap-2 lg:text-lg"
        onClick={() => setChoosing(true)}
      >
        <span className="size-7 lg:size-9 shrink-0 overflow-hidden rounded-lg">
          <Portrait id={id} />
        </span>
        Play computer
      </Button>
      <Button
        className="gap-1.5 px-2 whitespace-nowrap lg:gap-2 lg:text-lg"
        onClick={() => startMatch(game, chosenMatch(fen))}
      >
        <Users className="max-lg:hidden" /> Two players
      </Button>
      {isChoosing && <OpponentDialog fen={fen} onClose={() => setChoosing(false)} />}
    </>
  );
}
