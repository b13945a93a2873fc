import type { ReactElement, ReactNode } from 'react';
import type { SaveHead } from '../../../engine/storage/database';
import { Button } from '../../controls/Button';
import { useGame } from '../definition';
import { startMatch } from '../match-actions';
import { useTutorialSeen } from '../tutorial';
import { ContinueButton } from './ContinueButton';
import { useSaveToContinue } from './use-saves';

export interface FrontPage {
  /** What Continue opens. */
  readonly save: SaveHead | undefined;
  /** They have neither seen the tutorial nor a game to continue. */
  readonly isNewcomer: boolean;
  /** What Play does: the tutorial for a newcomer, and otherwise the game's usual match. */
  readonly play: () => void;
  readonly playTutorial: () => void;
}

export function useFrontPage(): FrontPage {
  const game = useGame();
  const save = useSaveToContinue(game.rules.id);
  const isNewcomer = !useTutorialSeen(game.rules.id) && !save;
  const playTutorial = (): void => startMatch(game, game.tutorial.newMatch());
  const play =
    isNewcomer && !game.tutorial.isOptional ? playTutorial : () => startMatch(game, game.newMatch());
  return { save, isNewcomer, play, playTutorial };
}

interface Props {
  readonly page: FrontPage;
  readonly icon: ReactNode;
  readonly label: string;
  /** A line under the label, such as the chosen difficulty. */
  readonly detail?: string;
  readonly className: string;
  readonly continueClassName?: string;
}

/** Continue, where there is a game to continue, and Play. The first of them is the main button. */
export function PlayButtons({
  page,
  icon,
  label,
  detail,
  className,
  continueClassName,
}: Props): ReactElement {
  const { save, play } = page;
  return (
    <>
      {save && <ContinueButton save={save} className={continueClassName} />}
      <Button data-focus-first look={save ? 'plain' : 'primary'} className={className} onClick={play}>
        {icon}
        <span className="text-left">
          {label}
          {detail && <span className="block text-xs font-semibold">{detail}</span>}
        </span>
      </Button>
    </>
  );
}
