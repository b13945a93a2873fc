import type { ReactElement } from 'react';
import { clockIn } from '../../formats/comments';
import { known } from '../../formats/tags';
import type { Tags } from '../../formats/tags';
import { isWhites } from '../../formats/tree';
import type { TreeNode } from '../../formats/tree';
import type { Colour } from '../../rules/types';
import { SIDE_NAMES } from '../../rules/words';
import { ClockFace } from '../table/ClockFace';
import { PlayerCard } from '../table/PlayerCard';

interface Props {
  readonly colour: Colour;
  readonly tags: Tags;
  readonly path: readonly TreeNode[];
  readonly isToMove: boolean;
}

/** A player of an imported game, with the time that its comments give. */
export function StudiedPlayer({ colour, tags, path, isToMove }: Props): ReactElement {
  const side = SIDE_NAMES[colour];
  const rating = Number(tags[`${side}Elo`]) || null;
  const name = `${known(tags[side]) || side}${rating ? ` (${rating})` : ''}`;
  const lastOwnMove = path.findLast((node) => node.ply && isWhites(node) === (colour === 'w'));
  const ms = clockIn(lastOwnMove?.comment ?? '');
  return (
    <PlayerCard
      {...{ colour, name, path, isToMove }}
      clock={ms !== null && <ClockFace colour={colour} ms={ms} />}
    />
  );
}
