import type { ReactElement } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import type { Seat } from '../../../../engine/core/contract';
import type { Match, MatchInfo } from '../../../../engine/match/match';
import { Button } from '../../../../ui/controls/Button';
import { Dialog } from '../../../../ui/controls/Dialog';
import { scenarioOf } from '../../rules/editions';
import { listOf } from '../../rules/goods';
import type { HarvestHallow, View } from '../../rules/schemas';
import { feastForecast } from '../match/feast-forecast';
import { CardText } from '../parts/Amounts';
import { FestivalParts } from '../parts/FestivalParts';
import { GoalEntry } from '../parts/GoalEntry';
import { TargetLine } from '../parts/Target';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';

/** Whether a game has just begun, and has something that the first game lacks. */
export function needsBriefing({ setup }: MatchInfo<HarvestHallow>, view: View, seat: Seat): boolean {
  if (setup.short) return !view.log.some((line) => line.type === 'placed' && line.seat === seat);
  return view.festival !== undefined && view.phase === 'goals';
}

interface Props {
  readonly match: Match<HarvestHallow>;
  readonly view: View;
  readonly seat: Seat;
  readonly onClose: () => void;
}

export function Briefing({ match, view, seat, onClose }: Props): ReactElement {
  const edition = useEdition();
  const scenario = scenarioOf(view);
  const { short } = match.info.setup;
  const clan = itemAt(view.clans, seat);
  const owned = clan.buildings.map(({ id }) => edition.buildings[id].name);
  const goal = short && match.seats.length === 1 ? itemAt(view.goals, seat)[0] : undefined;
  const footer = (
    <Button look="primary" data-focus-first onClick={onClose}>
      Begin
    </Button>
  );
  return (
    <Dialog
      opensByItself
      scrolls
      title={scenario?.name ?? (short ? 'The last two rounds' : 'The festival')}
      footer={footer}
      onClose={onClose}
    >
      {scenario && (
        <p>
          <CardText text={scenario.twist} />
        </p>
      )}
      <TargetLine view={view} />
      {short && (
        <p>
          <CardText
            text={`Place six workers to gather goods and build for points. Keep ${feastForecast(view, seat, clan.goods).bill} Food for the last feast.`}
          />
        </p>
      )}
      {goal && (
        <>
          <h3 className="heading mt-2">Your {edition.clans[clan.id].name}</h3>
          <p className="text-sm">
            <CardText text={`${edition.clans[clan.id].text} You own the ${listOf(owned)}.`} />
          </p>
          <h3 className="heading mt-2">Your secret goal</h3>
          <p className={css.option}>
            <GoalEntry id={goal} />
          </p>
        </>
      )}
      <FestivalParts edition={edition} />
    </Dialog>
  );
}
