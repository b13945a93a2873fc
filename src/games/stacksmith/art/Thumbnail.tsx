import type { ReactElement } from 'react';
import { currentSite } from '../rules/map';
import type { Table } from '../rules/state';
import { Emblem } from './Emblem';
import { Portrait } from './Portrait';

/** Whoever or whatever the run was left in front of. */
export function Thumbnail({ table }: { table: Table }): ReactElement {
  const site = currentSite(table);
  if (site?.kind === 'fight') return <Portrait enemy={site.enemy} className="size-full" />;
  return <Emblem id={site?.kind ?? 'forge'} className="size-full" />;
}
