import type { ReactElement } from 'react';
import { Button } from '../../../../ui/controls/Button';
import { Emblem } from '../../art/Emblem';
import { ShapeArt } from '../../art/ShapeArt';
import { SHAPES } from '../../rules/content/shapes';
import type { ShapeId } from '../../rules/content/shapes';
import type { Card } from '../../rules/well/well';
import { weightText } from '../words';

interface Props {
  readonly cards: readonly Card[];
  readonly picked: ShapeId | null;
  readonly onPick: (shape: ShapeId) => void;
}

export function ShapePicker({ cards, picked, onPick }: Props): ReactElement {
  return (
    <div role="group" aria-label="Shapes in the bag" className="flex flex-wrap justify-center gap-1.5">
      {cards.map(({ shape, halves, augment }) => (
        <Button
          key={shape}
          data-focus-first
          aria-pressed={shape === picked}
          aria-label={`${SHAPES[shape].name}, weight ${weightText(halves)}`}
          className="relative w-[4.4em] flex-col gap-0.5 border-2 border-transparent px-1 aria-pressed:border-accent"
          onClick={() => onPick(shape)}
        >
          <span>
            <ShapeArt shape={shape} className="h-[1.8em] w-[3.2em]" />
          </span>
          ×{weightText(halves)}
          {augment && (
            <span className="absolute right-0 bottom-0">
              <Emblem id={augment} className="size-[1.3em]" />
            </span>
          )}
        </Button>
      ))}
    </div>
  );
}
