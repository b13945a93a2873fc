import type { ReactElement } from 'react';
import { useCareer } from '../../progress';
import { textOf } from '../../rules/content/effect';
import { useEdition } from '../use-edition';
import { useRun } from '../use-run';
import { UnlockCard } from './UnlockCard';

/** What this run, and no earlier one, has opened. */
export function Unlocked(): ReactElement | null {
  const edition = useEdition();
  const { match, table, isPlaying } = useRun();
  const { runs, climbs, isAllOpen } = useCareer();
  if (isAllOpen || !isPlaying) return null;
  const unlock = edition.unlocks[runs.indexOf(match.info.id)];
  const stake = climbs.includes(match.info.id) ? edition.stakes[table.setup.stake] : undefined;
  return (
    <section aria-label="Unlocked" className="col-span-full grid gap-1 empty:hidden">
      {unlock && <UnlockCard unlock={unlock} />}
      {stake && (
        <p className="mb-1 text-sm leading-tight">
          <b>Unlocked: the {stake.name} stake.</b> {textOf(stake)}
        </p>
      )}
    </section>
  );
}
