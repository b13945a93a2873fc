import type { ReactElement } from 'react';
import { isDuel } from '../rules/game';
import type { View } from '../rules/game';
import { currentSite } from '../rules/run/map';
import { Emblem } from './Emblem';
import { Portrait } from './Portrait';

/** Whoever or whatever the run was left in front of. */
export function Thumbnail({ view }: { view: View }): ReactElement {
  if (isDuel(view)) return <Portrait figure="sun" className="size-full" />;
  if (view.setup.mode) return <Portrait figure="founder" className="size-full" />;
  const site = currentSite(view);
  if (site?.kind === 'fight') return <Portrait figure={site.enemy} className="size-full" />;
  return <Emblem id={site?.kind ?? 'forge'} className="size-full" />;
}
