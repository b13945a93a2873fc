import type { Edition } from '../editions/edition';
import type { Good, Run } from '../state';
import { toolsOf } from '../tools';

/** The run with a good added to it. A pack adds nothing until something is picked from it. */
export function withGood(edition: Edition, run: Run, good: Good, paid: number): Run {
  switch (good.kind) {
    case 'catalyst':
      return { ...run, catalysts: [...run.catalysts, { id: good.id, charge: 0, paid }] };
    case 'upgrade':
      return { ...run, upgrades: [...run.upgrades, good.id] };
    case 'tool':
      return { ...run, tools: [...toolsOf(run), good.id] };
    case 'vial':
      return { ...run, deck: [...run.deck, { ...good.vial, serial: run.serials }], serials: run.serials + 1 };
    case 'study':
      return { ...run, studies: { ...run.studies, [good.id]: run.studies[good.id] + 1 } };
    case 'fitting': {
      const others = run.fittings.filter(
        (id) => edition.fittings[id].part !== edition.fittings[good.id].part,
      );
      return { ...run, fittings: [...others, good.id].slice(-edition.tuning.maxFittings) };
    }
    default:
      return run;
  }
}
