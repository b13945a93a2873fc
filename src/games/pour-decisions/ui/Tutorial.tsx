import { useEffect, useState } from 'react';
import type { ReactElement } from 'react';
import { Coach } from '../../../ui/game/Coach';
import { useGame } from '../../../ui/game/definition';
import { markTutorialSeen } from '../../../ui/game/tutorial';
import type { Lesson } from '../../../ui/game/tutorial';
import { useMediaQuery } from '../../../ui/media';
import type { Table } from '../rules/state';
import { usePlay } from './play-context';

/** The runs whose coach was sent away. The screen changes between round and shop, and must not bring it back. */
const dismissed = new Set<string>();

function lessonsFor(isTouch: boolean): Lesson<Table>[] {
  const hasPoured = (count: number) => (table: Table) => table.run.notebook.length >= count;
  return [
    {
      text: isTouch
        ? 'Drag the sand over the empty well at the arrow, then tap Pour.'
        : 'Point at the empty well by the arrow, and click to pour the sand.',
      isDone: hasPoured(1),
    },
    { text: 'Now water, onto the sand. An icon shows what will react.', isDone: hasPoured(2) },
    { text: 'Reactions earn chips. Now drop fire on the oil, and stand back.', isDone: hasPoured(3) },
    {
      text: 'Score is chips × mult. More kinds of reaction and longer chains raise the mult.',
      target: 'sum',
      isDone: ({ run }) => run.round > 1,
    },
    {
      text: 'Catalysts help every pour for the rest of the run. Buy one, then go on.',
      target: 'catalyst',
      isDone: ({ bench }) => bench.round > 1,
    },
    {
      text: `Targets are real now, so hunt for chains. Pick any vial, and ${isTouch ? 'use the arrows' : 'scroll or drag'} to tilt it.`,
    },
  ];
}

export function Tutorial({ className }: { className: string }): ReactElement | null {
  const { match, table } = usePlay();
  const { id } = useGame().rules;
  const isTouch = useMediaQuery('(pointer: coarse)');
  const [isOpen, setOpen] = useState(!dismissed.has(match.info.id));
  const isCoached = table.setup.tutorial && match.seats.length > 0;
  const isTaught = isCoached && table.run.round > 1;
  useEffect(() => {
    if (isTaught) markTutorialSeen(id);
  }, [isTaught, id]);

  function close(): void {
    dismissed.add(match.info.id);
    setOpen(false);
  }

  const isPast = table.bench.round > 2 || (table.bench.round === 2 && table.bench.poured.length > 0);
  if (!isCoached || !isOpen || isPast) return null;
  return (
    <Coach
      lessons={lessonsFor(isTouch)}
      context={table}
      className={className}
      finishLabel="Got it"
      onEnd={close}
    />
  );
}
