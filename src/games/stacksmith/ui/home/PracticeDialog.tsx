import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../../../ui/controls/Button';
import { Dialog } from '../../../../ui/controls/Dialog';
import { Toggle } from '../../../../ui/controls/Toggle';
import { useGame } from '../../../../ui/play/definition';
import { startMatch } from '../../../../ui/play/match-actions';
import { ShapeArt } from '../../art/ShapeArt';
import { preferences } from '../../preferences';
import { SHAPES, type ShapeId } from '../../rules/content/shapes';
import { MAX_PRACTICE_BAG } from '../../rules/setup';
import { useEdition } from '../use-edition';

const MOST_COPIES = 3;

/** Chooses the practice room's bag and gravity. */
export function PracticeDialog({ onClose }: { onClose: () => void }): ReactElement {
  const edition = useEdition();
  const game = useGame();
  const { practiceBag: bag, practiceGravity: gravity } = useStore(preferences);
  const copiesOf = (shape: ShapeId): number => bag.filter((other) => other === shape).length;

  function cycle(shape: ShapeId): void {
    const isFull = copiesOf(shape) === MOST_COPIES || bag.length === MAX_PRACTICE_BAG;
    preferences.update({ practiceBag: isFull ? bag.filter((other) => other !== shape) : [...bag, shape] });
  }

  const footer = (
    <>
      <Button onClick={() => preferences.update({ practiceBag: [] })}>Empty the bag</Button>
      <Button
        look="primary"
        data-focus-first
        disabled={bag.length === 0}
        onClick={() => startMatch(game, { setup: { mode: 'practice', bag, gravity } })}
      >
        Start
      </Button>
    </>
  );
  return (
    <Dialog scrolls title="Practice room" width="medium" footer={footer} onClose={onClose}>
      <p className="mb-2 text-sm text-muted">
        Tap a shape to deal it once, twice, three times or never. Any piece can be undone.
      </p>
      <div
        role="group"
        aria-label="Bag"
        data-rapid
        className="mb-2 grid grid-cols-[repeat(auto-fill,minmax(3.4rem,1fr))] gap-1 short:grid-cols-12 short:gap-0.5"
      >
        {[...edition.pools.startingShapes, ...edition.pools.mutations].map((shape) => (
          <Button
            key={shape}
            look={copiesOf(shape) > 0 ? 'plain' : 'quiet'}
            aria-label={`${SHAPES[shape].name}, ${copiesOf(shape)} in the bag`}
            className="flex-col gap-0 px-1 py-1 text-xs short:min-w-0 short:px-0"
            onClick={() => cycle(shape)}
          >
            <ShapeArt shape={shape} className={`h-7 w-10 ${copiesOf(shape) > 0 ? '' : 'opacity-40'}`} />×
            {copiesOf(shape)}
          </Button>
        ))}
      </div>
      <Toggle
        label="Pieces fall by themselves"
        checked={gravity}
        onChange={(practiceGravity) => preferences.update({ practiceGravity })}
      />
    </Dialog>
  );
}
