import { memo } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { isWhites } from '../../formats/tree';
import type { TreeNode } from '../../formats/tree';
import { placementOf } from '../../rules/board';
import { materialLead } from '../../rules/material';
import { opponentOf, ROLES } from '../../rules/types';
import type { Colour } from '../../rules/types';
import { ROLE_NAMES, SIDE_NAMES } from '../../rules/words';
import { pictureOf } from '../../scene/pieces/sets';
import { usePreferences } from '../preferences';
import css from '../styles/index.module.css';

interface Props {
  readonly colour: Colour;
  readonly name: string;
  /** The game up to the position on the board. */
  readonly path: readonly TreeNode[];
  readonly isToMove: boolean;
  /** A few words beside the name, in place of "to move". */
  readonly note?: string;
  readonly clock?: ReactNode;
  /** Under the name until there are captures to show, in place of the side. */
  readonly caption?: string;
  /** In place of the king. */
  readonly portrait?: ReactNode;
}

const Captures = memo(function Captures({
  colour,
  name,
  path,
  caption,
}: Pick<Props, 'colour' | 'name' | 'path' | 'caption'>): ReactElement {
  const { pieces } = usePreferences();
  const taken = path.filter((node) => isWhites(node) === (colour === 'w')).map(({ ply }) => ply?.captured);
  const groups = ROLES.filter((role) => taken.includes(role)).map((role) =>
    taken.flatMap((other) => (other === role ? role : [])),
  );
  const lead = materialLead(placementOf(path.at(-1)?.fen ?? ''), colour);
  const names = groups.flat().map((role) => ROLE_NAMES[role]);

  return (
    <div className={css.playerCaptures}>
      {names.length === 0 ? (
        <span className="truncate">{caption ?? (name !== SIDE_NAMES[colour] && SIDE_NAMES[colour])}</span>
      ) : (
        <span role="img" aria-label={`Captured: ${names.join(', ')}`} className={css.playerTray}>
          {groups.map((group, index) => (
            <span key={index}>
              {group.map((role, count) => (
                <img
                  key={count}
                  alt=""
                  src={pictureOf(pieces, { colour: opponentOf(colour), role })}
                  className="animate-rise"
                />
              ))}
            </span>
          ))}
        </span>
      )}
      {lead > 0 && <span className="ml-1.5 font-extrabold text-ink">+{lead}</span>}
    </div>
  );
});

export function PlayerCard({
  colour,
  name,
  path,
  isToMove,
  note = isToMove ? 'to move' : '',
  clock,
  portrait,
  caption,
}: Props): ReactElement {
  const { pieces } = usePreferences();
  return (
    <section aria-label={SIDE_NAMES[colour]} className={css.player} data-to-move={isToMove || undefined}>
      {portrait ?? <img alt="" src={pictureOf(pieces, { colour, role: 'k' })} className={css.playerKing} />}
      <div className="min-w-0 grow">
        {/* A long name pushes the note onto a second line, out of sight. */}
        <p className="flex h-[1lh] flex-wrap items-center gap-x-2 overflow-hidden leading-tight font-extrabold">
          <bdi className="truncate">{name}</bdi>
          {note && <span className="shrink-0 text-xs text-accent">● {note}</span>}
        </p>
        <Captures colour={colour} name={name} path={path} caption={caption} />
      </div>
      {clock}
    </section>
  );
}
