import { ArrowLeft } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { menuActions } from '../../../engine/input/actions';
import { deviceOf } from '../../../engine/input/controls';
import { useActions } from '../../../engine/input/use-actions';
import { IconButton } from '../../controls/Button';
import { goTo, paths } from '../../routes';
import { useGame } from '../definition';

interface Props {
  readonly title: string;
  /** A small line under the title. */
  readonly detail?: string;
  /** By default, the game's front page. */
  readonly back?: { readonly to: string; readonly label: string };
  readonly children?: ReactNode;
}

/** The top of one of a game's further pages: the way back, and a title. */
export function PageBar({ title, detail, back, children }: Props): ReactElement {
  const game = useGame();
  const { to, label } = back ?? { to: paths.home(game.rules.id), label: `${game.title} menu` };
  const goBack = (): void => goTo(to);
  useActions(menuActions, { cancel: ({ control }) => deviceOf(control) !== 'pointer' && goBack() }, 'frame');
  return (
    <header className="flex shrink-0 items-center gap-1 py-1 pr-3 pl-1 sm:px-3 sm:py-2 short:py-0.5">
      <IconButton label={label} onClick={goBack}>
        <ArrowLeft />
      </IconButton>
      <div className="min-w-0 grow">
        <h1
          className={`truncate font-display font-extrabold ${detail ? 'text-lg leading-tight sm:text-2xl short:text-lg' : 'text-2xl'}`}
        >
          {title}
        </h1>
        {detail && <p className="truncate text-xs text-muted">{detail}</p>}
      </div>
      {children}
    </header>
  );
}
