import { useState } from 'react';
import type { ReactElement } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import type { Seat } from '../../../../engine/core/contract';
import type { Match } from '../../../../engine/match/match';
import { Button } from '../../../../ui/controls/Button';
import { Dialog } from '../../../../ui/controls/Dialog';
import { useSnapshot } from '../../../../ui/play/use-play';
import { Picture } from '../../art/Picture';
import { handOf } from '../../rules/queries';
import type { HarvestHallow, Move } from '../../rules/schemas';
import { scoreOf } from '../../rules/scoring';
import { CardText, Points } from '../parts/Amounts';
import { GoalEntry } from '../parts/GoalEntry';
import { TargetLine } from '../parts/Target';
import { VillagerEntry } from '../parts/VillagerEntry';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { PassDialog } from './PassDialog';

interface Props {
  readonly match: Match<HarvestHallow>;
  readonly seat: Seat;
  /** Given while the goal is still to be chosen. */
  readonly onMove?: (move: Move) => void;
  readonly onClose: () => void;
}

/** Shows a secret goal, or the two to choose from. With several people at the screen it first asks for the right one. */
export function GoalDialog({ match, seat, onMove, onClose }: Props): ReactElement {
  const edition = useEdition();
  const { view } = useSnapshot(match);
  const [isPassed, setPassed] = useState(match.seats.length === 1);
  const clan = itemAt(view.clans, seat);
  const villagers = handOf(view, seat);
  const hand = itemAt(view.goals, seat);

  function reveal(): void {
    match.viewAs(seat);
    setPassed(true);
  }

  if (!isPassed) return <PassDialog {...{ match, seat, onClose }} secret="goal" onPassed={reveal} />;

  if (!onMove) {
    const footer = (
      <Button look="primary" data-focus-first onClick={onClose}>
        Hide it
      </Button>
    );
    return (
      <Dialog opensByItself title="Your secret goal" footer={footer} onClose={onClose}>
        {hand.map((id) => (
          <div key={id}>
            <p className={css.option}>
              <GoalEntry id={id} />
            </p>
            <p className="mt-2 text-center">
              Worth <Points value={scoreOf(edition, clan, id).goal} /> so far
            </p>
          </div>
        ))}
        <TargetLine view={view} />
      </Dialog>
    );
  }

  return (
    <Dialog
      opensByItself
      width="medium"
      title={`You lead the ${edition.clans[clan.id].name}`}
      onClose={onClose}
    >
      <p className="mb-3 flex items-center gap-3 leading-snug short:mb-2">
        <Picture of={clan.id} className="size-[min(5rem,20vw)] short:size-10" />
        <span>
          <span className="heading block">Your power</span>
          <CardText text={edition.clans[clan.id].text} />
        </span>
      </p>
      <h3 className="heading">Keep one secret goal</h3>
      <p className="mb-2 text-sm text-muted">It scores at the end. Close this to study the village first.</p>
      <div role="group" aria-label="Goals" className="flex flex-col gap-2 sm:flex-row short:flex-row">
        {hand.map((goal) => (
          <button
            key={goal}
            type="button"
            className={`${css.option} flex-1`}
            onClick={() => onMove({ type: 'keep', goal })}
          >
            <GoalEntry id={goal} />
          </button>
        ))}
      </div>
      {villagers.length > 0 && (
        <>
          <h3 className="heading mt-3">Your villagers</h3>
          <div className="grid gap-2">
            {villagers.map((id) => (
              <VillagerEntry key={id} id={id} />
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}
