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
        className="px-2 lg:text-lg"
        onClick={() => setChoosing(true)}
      >
        <span className="size-8 shrink-0 overflow-hidden rounded-lg">
          <Portrait id={id} />
        </span>
        Play the computer
      </Button>
      <Button className="px-2 lg:text-lg" onClick={() => startMatch(game, chosenMatch(fen))}>
        <Users /> Two players
      </Button>
      {isChoosing && <OpponentDialog fen={fen} onClose={() => setChoosing(false)} />}
    </>
  );
}
