import type { ReactElement } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import { useListing } from '../../../../ui/play/listing';
import { activeEffectsOf } from '../../rules/fight/active-effects';
import { depthOf, isLesson } from '../../rules/fight/pressure';
import { isMustering } from '../../rules/run/run';
import { GESTURES, useDevice } from '../input/hints';
import { useDecide, useFight, useLivePlay } from '../live-context';
import { Deck } from '../parts/Deck';
import { Disclosure } from '../parts/Disclosure';
import { PieceKeyHint } from '../parts/KeyHint';
import { SmithPicker } from '../parts/SmithPicker';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { BeginButton } from '../well/BeginButton';
import { ControlsGuide } from '../well/ControlsGuide';

/** Nothing falls until the player says so, whether the fight is new or resumed. */
export function ReadyPanel({ onBegin }: { onBegin: () => void }): ReactElement {
  const { goal } = useListing();
  const edition = useEdition();
  const decide = useDecide();
  const device = useDevice();
  const [seat] = useLivePlay().match.seats;
  const { table, fight, showsControls, isRelay } = useFight((view) => ({
    table: view.table,
    fight: view.fight,
    isRelay: view.table.setup.players > 1,
    showsControls: view.table.stats.victories === 0 && !isLesson(view.table),
  }));
  const { taunt, decks, rules } = edition.enemies[fight.enemy];
  const smith = seat !== undefined && isMustering(table) && table.run.smiths?.[seat];
  const hasSocket = activeEffectsOf(edition, table.run).traits.holdSockets > 0;

  return (
    <div className={`${css.ready} ${css.plate}`}>
      {smith ? (
        <SmithPicker
          opensAll
          label="Your smith"
          value={smith}
          onChange={(id) => decide({ type: 'smith', smith: id })}
        />
      ) : (
        <p className={css.readyTaunt}>
          {fight.stage > 0 ? `Phase ${fight.stage + 1} of ${decks.length}` : `“${taunt}”`}
        </p>
      )}
      <Disclosure table={table} enemy={fight.enemy} depth={depthOf(table)} stage={fight.stage} />
      {showsControls && isRelay && !smith && (
        <p className="text-center leading-tight font-extrabold">
          You share one stack, and take a piece each in turn.
        </p>
      )}
      {!(showsControls && (isRelay || rules.length > 0)) && (
        <Deck curses={itemAt(decks, fight.stage)} power={fight.incantation.power} className={css.readyDeck} />
      )}
      {table.setup.short && <p className="font-extrabold">{goal}</p>}
      {showsControls && <ControlsGuide hasHold={hasSocket} hasAbility={table.run.smiths !== undefined} />}
      {!showsControls && hasSocket && fight.stage === 0 && (
        <p className="text-center text-muted">
          Hold: {device === 'pointer' ? GESTURES.hold : <PieceKeyHint action="hold" />}
        </p>
      )}
      <BeginButton onBegin={onBegin} />
    </div>
  );
}
