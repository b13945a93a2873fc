import type { ReactElement } from 'react';
import { Picture } from '../../art/Picture';
import type { Villager } from '../../rules/content/cards';
import type { VillagerId } from '../../rules/content/villagers';
import { holdingsOf, householdOf } from '../../rules/queries';
import type { Clan } from '../../rules/schemas';
import { pointsOfVillager } from '../../rules/scoring';
import { useEdition } from '../use-edition';
import { Bundle, CardText, Points } from './Amounts';
import { KindTag } from './kinds';

/** When a villager acts. */
export function timingOf({ arrival, bonus }: Villager): string {
  if (arrival) return 'On arrival';
  return bonus ? 'At the end' : 'From now on';
}

interface Props {
  readonly id: VillagerId;
  /** For one that has been played: what it is worth now, and where it lives. */
  readonly clan?: Clan;
}

/** A villager in full, for lists. */
export function VillagerEntry({ id, clan }: Props): ReactElement {
  const edition = useEdition();
  const villager = edition.villagers[id];
  const { name, home, cost, text } = villager;
  const resident = clan && householdOf(clan).villagers.find((each) => each.id === id);
  const points =
    clan && resident
      ? pointsOfVillager(villager, resident.earned, holdingsOf(edition, clan))
      : villager.points;
  return (
    <span className="flex grow items-center gap-2 text-left text-sm leading-snug">
      <Picture of={id} className="size-14" />
      <span className="min-w-0 grow">
        <span className="flex items-baseline gap-x-2">
          <span className="flex flex-wrap items-center gap-x-2">
            <span className="font-display text-base leading-tight font-bold">{name}</span>
            {resident ? (
              resident.home && (
                <span className="text-muted">in the {edition.buildings[resident.home].name}</span>
              )
            ) : (
              <span className="flex flex-wrap items-center gap-x-1.5">
                <KindTag kind={home} /> or <Bundle goods={cost} className="gap-x-1" />
              </span>
            )}
          </span>
          <Points value={points} className="ml-auto" />
        </span>
        <b className="font-extrabold">{timingOf(villager)}:</b> <CardText text={text} />
      </span>
    </span>
  );
}
