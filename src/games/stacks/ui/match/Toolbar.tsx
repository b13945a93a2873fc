import { ArrowLeftRight, Hammer, RefreshCw, RotateCcw, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Match, Snapshot } from '../../../../engine/match/match';
import { Button } from '../../../../ui/controls/Button';
import { Tooltip } from '../../../../ui/controls/Tooltip';
import { useGame } from '../../../../ui/play/definition';
import { playAgain } from '../../../../ui/play/match-actions';
import { editionOf } from '../../rules/editions';
import { journeyLevelOf } from '../../rules/editions/queries';
import { isChallenge } from '../../rules/setup';
import type { PowerUp, Stacks } from '../../rules/state';
import { POWER_UPS } from '../../rules/state';
import type { Scoreboard } from '../../scene/scoreboard';
import type { Selection } from '../../scene/selection';
import { StarsInReach } from '../journey/Stars';
import css from '../styles.module.css';
import { POWER_UP_TEXT } from '../words';
import { HintLine } from './HintLine';

export const POWER_UP_ICONS = { hammer: Hammer, swap: ArrowLeftRight, redeal: RefreshCw } as const;

/** Icon over label, so that four fit across a phone. */
const TOOL =
  'relative max-w-26 grow basis-16 flex-col gap-0 px-1 py-1 text-xs @5xl:min-h-18 @5xl:min-w-26 @5xl:gap-1 @5xl:text-base';

/** On a low screen a level's tasks stand at the top of this column, which leaves the board more room. */
const UNDER_TASKS = 'short:justify-end!';

function PowerUpButton({
  powerUp,
  count,
  hand,
}: {
  powerUp: PowerUp;
  count: number;
  hand: Selection;
}): ReactElement {
  const isHeld = useStore(hand.store, ({ holding }) => holding?.type === powerUp);
  const { name, effect } = POWER_UP_TEXT[powerUp];
  const Icon = POWER_UP_ICONS[powerUp];
  return (
    <Tooltip text={effect}>
      <Button
        look={isHeld ? 'primary' : 'plain'}
        aria-label={`${name}: ${count}`}
        aria-pressed={isHeld}
        data-meaning={isHeld}
        aria-disabled={count === 0}
        className={TOOL}
        onClick={() => hand.takePowerUp(powerUp)}
      >
        <Icon /> {name}
        {count > 0 && (
          <span
            key={count}
            className={`${css.bounce} absolute -top-1.5 -right-1 size-5 rounded-full bg-ink text-xs leading-5 text-page`}
          >
            {count}
          </span>
        )}
      </Button>
    </Tooltip>
  );
}

interface Props {
  readonly match: Match<Stacks>;
  readonly shown: Snapshot<Stacks>;
  readonly hand: Selection;
  readonly scoreboard: Scoreboard;
}

export function Toolbar({ match, shown: { view, undoable }, hand, scoreboard }: Props): ReactElement {
  const game = useGame();
  const { players } = match.info;
  const { mode } = view.setup;
  const level = journeyLevelOf(editionOf(view), view.setup);
  return (
    <div
      className={`flex shrink-0 flex-col items-center px-2 pb-2 landscape:w-46 landscape:justify-center landscape:@5xl:w-60 ${level ? UNDER_TASKS : ''}`}
    >
      <HintLine view={view} players={players} hand={hand} scoreboard={scoreboard} />
      {match.seats.length > 0 && (
        <div className="flex w-full justify-center gap-[8px] landscape:flex-wrap">
          {level && !view.ending && (
            <div className="grid min-w-0 place-items-center landscape:w-full">
              <StarsInReach terms={level.terms} placed={view.tally.placements} />
            </div>
          )}
          {hand.offersUndo && (
            <Button
              aria-disabled={!match.seats.some((seat) => undoable[seat])}
              className={TOOL}
              onClick={() => void hand.undo()}
            >
              <Undo2 /> Undo
            </Button>
          )}
          {mode === 'puzzle' && (
            <Button className={TOOL} onClick={() => playAgain(game, match)}>
              <RotateCcw /> Retry
            </Button>
          )}
          {isChallenge(view.setup) &&
            POWER_UPS.map((powerUp) => (
              <PowerUpButton key={powerUp} powerUp={powerUp} count={view.powerUps[powerUp]} hand={hand} />
            ))}
        </div>
      )}
    </div>
  );
}
