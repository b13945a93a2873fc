import { Check, Dices, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../../../ui/controls/Button';
import { Choice } from '../../../../ui/controls/Choice';
import { Dialog } from '../../../../ui/controls/Dialog';
import { Toggle } from '../../../../ui/controls/Toggle';
import { useGame } from '../../../../ui/play/definition';
import { startMatch } from '../../../../ui/play/match-actions';
import { Portrait } from '../../art/portraits/Portrait';
import { progress } from '../../progress';
import { START } from '../../rules/board';
import { SIDE_NAMES } from '../../rules/words';
import { pictureOf } from '../../scene/pieces/sets';
import { chosenSetup } from '../new-game';
import { usePreferences } from '../preferences';
import css from '../styles/index.module.css';
import { allOpponents } from './adaptive';
import { chosenOpponent, matchAgainst, usualSide } from './challenge';
import { ClockSelect } from './ClockSelect';
import type { SideChoice } from './last-choice';
import { challenge, SIDE_CHOICES } from './last-choice';
import type { Opponent } from './opponents';
import { captionOf, shortName } from './opponents';

function Seat({
  opponent,
  isChosen,
  isBeaten,
}: {
  opponent: Opponent;
  isChosen: boolean;
  isBeaten: boolean;
}): ReactElement {
  const { id, name, level, rank } = opponent;
  return (
    <Button
      look="quiet"
      aria-label={`${level ? `Level ${level}, ` : ''}${name}, ${rank}${isBeaten ? ', beaten' : ''}`}
      aria-pressed={isChosen}
      className={css.gallerySeat}
      onClick={() => challenge.update({ opponent: id })}
    >
      <span className={css.galleryFrame}>
        <Portrait id={id} />
        <span className={css.galleryLevel}>{level ?? '='}</span>
        {isBeaten && <Check className={css.galleryBeaten} strokeWidth={4} />}
      </span>
      <span className={css.galleryName}>{shortName(opponent)}</span>
    </Button>
  );
}

function Introduction({ opponent }: { opponent: Opponent }): ReactElement {
  const { id, name, about } = opponent;
  return (
    <div aria-live="polite" className={css.galleryIntroduction}>
      <Portrait key={id} id={id} isAwake className={css.galleryPortrait} />
      <div>
        <h3 className="font-display text-xl leading-tight font-bold">{name}</h3>
        <p className="text-xs font-extrabold tracking-wide text-accent uppercase">{captionOf(opponent)}</p>
        <p className="mt-1 text-sm leading-snug text-muted">{about}</p>
      </div>
    </div>
  );
}

function SideLabel({ side }: { side: SideChoice }): ReactElement {
  const { pieces } = usePreferences();
  if (side === 'random') {
    return (
      <>
        <Dices /> Either
      </>
    );
  }
  return (
    <>
      <img
        alt=""
        src={pictureOf(pieces, { colour: side, role: 'k' })}
        className="size-6 rounded-md bg-[#c2b194]"
      />
      {SIDE_NAMES[side]}
    </>
  );
}

/** Chooses whom to play, with which colour and on what clock. */
export function OpponentDialog({
  fen = START,
  onClose,
}: {
  fen?: string;
  onClose: () => void;
}): ReactElement {
  const game = useGame();
  const stored = useStore(challenge);
  const { beaten } = useStore(progress);
  const [side, setSide] = useState(usualSide(fen));
  const opponent = chosenOpponent(stored.opponent);

  function start(): void {
    if (fen === START) challenge.update({ side });
    startMatch(game, matchAgainst(opponent, side, chosenSetup(fen)));
  }
  const footer = (
    <>
      <div className="basis-full short:basis-60">
        <Toggle
          label="Coach"
          hint="Stops blunders. Unrated."
          checked={stored.hasCoach}
          onChange={(hasCoach) => challenge.update({ hasCoach })}
        />
      </div>
      <Choice
        label="Your colour"
        hideLabel
        value={side}
        options={SIDE_CHOICES.map((value) => ({ value, label: <SideLabel side={value} /> }))}
        onChange={setSide}
      />
      <div className="flex min-w-0 basis-72 gap-2">
        <ClockSelect />
        <Button look="primary" data-focus-first className="min-h-13 flex-1 text-lg" onClick={start}>
          <Play /> Play
        </Button>
      </div>
    </>
  );

  return (
    <Dialog title="Choose an opponent" width="wide" footer={footer} onClose={onClose}>
      <div className={css.gallery}>
        <div role="group" aria-label="Opponents" className={css.galleryWall}>
          {allOpponents().map((other) => (
            <Seat
              key={other.id}
              opponent={other}
              isChosen={other.id === opponent.id}
              isBeaten={beaten.includes(other.id)}
            />
          ))}
        </div>
        <Introduction opponent={opponent} />
      </div>
    </Dialog>
  );
}
