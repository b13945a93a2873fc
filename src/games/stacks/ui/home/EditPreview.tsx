import { range } from 'es-toolkit';
import { useEffect, useMemo, useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { itemAt } from '../../../../engine/core/arrays';
import { TweenClock } from '../../../../engine/stage/tween-clock';
import { gridOf } from '../../rules/grid';
import { COLOURS } from '../../rules/stack';
import type { Stack } from '../../rules/stack';
import { flipAcross } from '../../scene/motions';
import { TableModel } from '../../scene/table-model';
import { TableStage } from '../../scene/TableStage';
import { useLayout } from '../match/use-layout';
import { preferences } from '../preferences';

const SHOWN_RUN = 3;

/** A run one short of bursting, among a stack of each other colour. */
function sampleBoard(cells: number, threshold: number, colours: number): Stack[] {
  const middle = Math.floor(cells / 2);
  const around = itemAt(gridOf(cells).neighbours, middle);
  const stacks = range(cells).map(() => '');
  stacks[middle] = '0'.repeat(threshold - 1);
  for (let colour = 1; colour < colours; colour++) {
    stacks[itemAt(around, colour)] = String(colour).repeat(SHOWN_RUN);
  }
  return stacks;
}

/** The edited board as it will look. Tiles cross it whenever their speed is changed. */
export function EditPreview({ showsAllColours }: { showsAllColours: boolean }): ReactElement {
  const { edits, slideMs } = useStore(preferences);
  const { cells, threshold, colours } = edits;
  const [table] = useState(() => new TableModel());
  const [element, setElement] = useState<HTMLElement | null>(null);
  const shown = showsAllColours ? COLOURS : colours;
  const stacks = useMemo(() => sampleBoard(cells, threshold, shown), [cells, threshold, shown]);
  const layout = useLayout(element, stacks, { hasTray: false });

  useEffect(() => {
    if (!layout) return undefined;
    const middle = Math.floor(cells / 2);
    const from = itemAt(itemAt(gridOf(cells).neighbours, middle), 0);
    const clock = new TweenClock();
    clock.frames.on(() => table.changes.emit());
    table.setBoard(
      stacks.with(from, '0'.repeat(SHOWN_RUN)).with(middle, '0'.repeat(threshold - 1 - SHOWN_RUN)),
    );
    void flipAcross({ table, layout, clock }, { from, to: middle, count: SHOWN_RUN }, '0', 0).then(() =>
      table.changes.emit(),
    );
    return () => clock.skip();
  }, [table, layout, stacks, cells, threshold, slideMs]);

  return (
    <figure className="flex h-full flex-col">
      <div ref={setElement} className="relative min-h-0 grow">
        {layout && <TableStage table={table} layout={layout} />}
      </div>
      <figcaption className="px-3 pb-2 text-center text-xs text-muted lg:text-sm">
        {cells} cells · {showsAllColours ? 'all six colours' : `${colours} colours at first`} · {threshold}{' '}
        tiles to burst
      </figcaption>
    </figure>
  );
}
