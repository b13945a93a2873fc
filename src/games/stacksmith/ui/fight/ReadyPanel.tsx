import { useEffect, useRef } from 'react';
import type { ReactElement } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import { Button } from '../../../../ui/controls/Button';
import { ENEMIES } from '../../rules/content/enemies';
import { isLesson } from '../../rules/pressure';
import { Deck } from '../parts/Deck';
import { useBoard, usePlay } from '../play-context';
import { ControlsGuide } from './ControlsGuide';

/** Nothing falls until the player says so, whether the fight is new or resumed. */
export function ReadyPanel({ onBegin }: { onBegin: () => void }): ReactElement {
  const { match } = usePlay();
  const button = useRef<HTMLButtonElement>(null);
  const { fight, showsControls } = useBoard((board) => ({
    fight: board.fight,
    showsControls: board.table.stats.victories === 0 && !isLesson(board.table),
  }));
  const { taunt, decks } = ENEMIES[fight.enemy];
  useEffect(() => button.current?.focus(), []);

  return (
    <div className="ready plate">
      <p className="ready-taunt">“{taunt}”</p>
      <Deck curses={itemAt(decks, fight.stage)} power={fight.incantation.power} className="ready-deck" />
      {showsControls && <ControlsGuide players={match.info.players} />}
      <Button ref={button} data-focus-first look="primary" className="text-[1.15em]" onClick={onBegin}>
        {fight.tick === 0 ? 'Begin' : 'Resume'}
      </Button>
    </div>
  );
}
