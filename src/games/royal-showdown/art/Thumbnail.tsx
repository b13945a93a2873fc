import type { ReactElement } from 'react';
import { placementOf } from '../rules/board';
import { cellOf } from '../scene/geometry';
import { BOARD_THEMES } from '../scene/look';
import { pictureOf } from '../scene/pieces/sets';
import { Squares } from '../scene/Squares';
import { usePreferences } from '../ui/preferences';

export function Thumbnail({ fen }: { fen: string }): ReactElement {
  const { theme, pieces } = usePreferences();
  return (
    <svg aria-hidden viewBox="0 0 8 8" className="size-full">
      <Squares theme={BOARD_THEMES[theme]} />
      {Array.from(placementOf(fen), ([square, piece]) => (
        <image key={square} href={pictureOf(pieces, piece)} {...cellOf(square, 'w')} width={1} height={1} />
      ))}
    </svg>
  );
}
