import { ArrowLeft } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { menuActions } from '../../engine/input/actions';
import { deviceOf } from '../../engine/input/controls';
import { useActions } from '../../engine/input/use-actions';
import { IconButton } from '../controls/Button';
import { goTo, paths } from '../routes';
import { useGame } from './definition';

/** The top of one of a game's further pages: the way back to its front page, and a title. */
export function PageBar({ title, children }: { title: string; children?: ReactNode }): ReactElement {
  const game = useGame();
  const goBack = (): void => goTo(paths.home(game.rules.id));
  useActions(menuActions, { cancel: ({ control }) => deviceOf(control) !== 'pointer' && goBack() }, 'frame');
  return (
    <header className="flex shrink-0 items-center gap-1 py-1 pr-3 pl-1 sm:px-3 sm:py-2 short:py-0.5">
      <IconButton label={`${game.title} menu`} onClick={goBack}>
        <ArrowLeft />
      </IconButton>
      <h1 className="grow font-display text-2xl font-extrabold">{title}</h1>
      {children}
    </header>
  );
}
