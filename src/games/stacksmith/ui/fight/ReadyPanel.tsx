import type { ReactElement } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import { isLesson } from '../../rules/fight/pressure';
import { useFight } from '../live-context';
import { Deck } from '../parts/Deck';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { BeginButton } from '../well/BeginButton';
import { ControlsGuide } from '../well/ControlsGuide';

/** Nothing falls until the player says so, whether the fight is new or resumed. */
export function ReadyPanel({ onBegin }: { onBegin: () => void }): ReactElement {
  const edition = useEdition();
  const { fight, showsControls, isRelay } = useFight((view) => ({
    fight: view.fight,
    isRelay: view.table.setup.players > 1,
    showsControls: view.table.stats.victories === 0 && !isLesson(view.table),
  }));
  const { taunt, decks } = edition.enemies[fight.enemy];

  return (
    <div className={`${css.ready} ${css.plate}`}>
      <p className={css.readyTaunt}>“{taunt}”</p>
      {showsControls && isRelay ? (
        <p className="text-center leading-tight font-extrabold">
          You share one stack, and take a piece each in turn.
        </p>
      ) : (
        <Deck curses={itemAt(decks, fight.stage)} power={fight.incantation.power} className={css.readyDeck} />
      )}
      {showsControls && <ControlsGuide />}
      <BeginButton onBegin={onBegin} />
    </div>
  );
}
