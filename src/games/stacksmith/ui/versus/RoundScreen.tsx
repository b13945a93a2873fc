import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Emblem } from '../../art/Emblem';
import { preferences } from '../../preferences';
import { useDuel, useLivePlay, WellContext } from '../live-context';
import { Waiting } from '../online/Waiting';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { BeginButton } from '../well/BeginButton';
import { ControlsGuide } from '../well/ControlsGuide';
import { TouchButtons } from '../well/TouchButtons';
import { useControls } from '../well/use-controls';
import { PlayerSide } from './PlayerSide';
import { duellistsOf } from './seating';

function Briefing({ onBegin }: { onBegin: () => void }): ReactElement {
  const edition = useEdition();
  const round = useDuel(({ results }) => results.length + 1);
  return (
    <div className={`${css.ready} ${css.briefing} ${css.plate}`}>
      <p className={css.readyTaunt}>{round === 1 ? 'Bury your rival' : `Round ${round}`}</p>
      {round === 1 && (
        <ul className={css.deck}>
          <li>
            <Emblem id="rubble" /> Every {edition.tuning.rowCost.first} damage from your clears sends a row of
            junk.
          </li>
          <li>
            <Emblem id="hexUmbrella" /> Junk shows for {edition.tuning.warningSeconds.usual} s before it
            lands. Clear to cancel it.
          </li>
        </ul>
      )}
      {round === 1 && <ControlsGuide hasHold />}
      <BeginButton onBegin={onBegin} />
    </div>
  );
}

export function RoundScreen({ isPaused }: { isPaused: boolean }): ReactElement {
  const { match } = useLivePlay();
  const controls = useControls(isPaused);
  const isLone = match.seats.length === 1;
  const hasButtons = useStore(preferences, ({ touchButtons }) => touchButtons) && isLone;
  return (
    <div
      className={css.round}
      data-running={controls.isOn && controls.count === 0}
      data-lone={isLone}
      data-buttons={hasButtons}
    >
      <div className={css.roundGrid}>
        {duellistsOf(match).map((duellist, place) => (
          <WellContext key={duellist.seat} value={duellist.seat}>
            <PlayerSide
              duellist={duellist}
              side={place === 0 ? 'left' : 'right'}
              controls={controls}
              isPaused={isPaused}
            />
          </WellContext>
        ))}
        <p aria-hidden className={`${css.roundMark} ${css.engraved}`}>
          vs
        </p>
        {hasButtons && <TouchButtons />}
        {controls.hasBegun ? <Waiting className={css.briefing} /> : <Briefing onBegin={controls.begin} />}
      </div>
    </div>
  );
}
