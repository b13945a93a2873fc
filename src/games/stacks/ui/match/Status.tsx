import { Play, Target } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand';
import { itemAt } from '../../../../engine/core/arrays';
import type { Player } from '../../../../engine/core/record';
import { groupDigits } from '../../../../engine/core/text';
import { starsOf } from '../../rules/ending';
import { starsFor } from '../../rules/journey/level';
import { hasLevels, journeyLevelOf, levelOf, limitOf, scenarioOf } from '../../rules/editions/queries';
import type { Mode } from '../../rules/setup';
import { Stars } from '../journey/Stars';
import { seatToMove } from '../../rules/moves';
import type { View } from '../../rules/state';
import type { Scoreboard } from '../../scene/scoreboard';
import css from '../styles.module.css';
import { useEdition } from '../use-edition';

const FEW_STACKS = 5;
const SEAT_COLOURS = ['border-[#ff8fa0] bg-[#4d2540]', 'border-[#7fd0ff] bg-[#1e3a5c]'];

interface Props {
  readonly view: View;
  readonly players: readonly Player[];
  readonly scoreboard: Scoreboard;
}

function Figure({ label, value }: { label: ReactNode; value: number }): ReactElement {
  return (
    <p className="min-w-0 text-center leading-none">
      <span className="heading block truncate max-sm:text-[12px]">{label}</span>{' '}
      <span
        key={value}
        className={`${css.bounce} block text-[24px] leading-none sm:text-2xl lg:text-3xl short:text-xl font-extrabold tabular-nums`}
      >
        {groupDigits(value)}
      </span>
    </p>
  );
}

function LevelStatus({ view, scoreboard }: Props): ReactElement {
  const edition = useEdition();
  const { scores, level, levelScore } = useStore(scoreboard);
  const { target } = levelOf(edition, view.setup, level);
  const filled = Math.min(levelScore, target);
  return (
    <div className="mx-auto grid max-w-xl grid-cols-[auto_1fr_minmax(max-content,1.2fr)] items-center gap-x-2 sm:grid-cols-3">
      <Figure label="Level" value={level} />
      <Figure label="Score" value={itemAt(scores, 0)} />
      <div role="progressbar" aria-label="Points this level" aria-valuenow={filled} aria-valuemax={target}>
        <p className="text-center max-sm:text-[16px] leading-tight whitespace-nowrap tabular-nums">
          <span className="font-extrabold">{groupDigits(filled)}</span>{' '}
          <span className="text-muted">/ {groupDigits(target)}</span>
        </p>
        <div className="h-3 lg:h-4 overflow-hidden rounded-full bg-black/40 ring-1 ring-ink/15">
          <div
            className="h-full rounded-full bg-accent shadow-[inset_0_3px_0_rgb(255_255_255/0.35)] transition-[width] duration-500"
            style={{ width: `${(filled / target) * 100}%` }}
          />
        </div>
      </div>
    </div>
  );
}

function HotseatStatus({ view, players, scoreboard }: Props): ReactElement {
  const scores = useStore(scoreboard, (current) => current.scores);
  return (
    <div className="mx-auto grid max-w-md grid-cols-2 gap-2">
      {players.map(({ name }, seat) => {
        const isToMove = !view.ending && seat === seatToMove(view);
        return (
          <div
            key={seat}
            className={`rounded-xl border-2 px-2 py-0.5 ${isToMove ? itemAt(SEAT_COLOURS, seat) : 'border-transparent'}`}
          >
            <Figure
              label={
                <>
                  {isToMove && <Play className="mr-1 mb-0.5 inline size-3 fill-ink text-ink" />}
                  <bdi>{name}</bdi>
                </>
              }
              value={itemAt(scores, seat)}
            />
          </div>
        );
      })}
    </div>
  );
}

function ScenarioStatus({ view: { setup }, scoreboard }: Props): ReactElement {
  const edition = useEdition();
  const score = useStore(scoreboard, ({ scores }) => itemAt(scores, 0));
  const scenario = scenarioOf(edition, setup);
  if (setup.mode === 'tutorial') return <Figure label="Score" value={score} />;
  return (
    <div className="text-center leading-tight">
      <p className="heading">
        {setup.puzzle} · {scenario?.name}
      </p>
      <p className="font-extrabold text-balance max-sm:text-sm sm:text-xl short:text-base">
        <Target role="img" aria-label="Goal" className="mr-1 mb-0.5 inline size-[1.1em] text-accent" />
        {scenario?.goal.text}
      </p>
    </div>
  );
}

/** The level, the stacks placed or left, and the stars that finishing now would earn. */
function JourneyStatus({ view, scoreboard }: Props): ReactElement {
  const edition = useEdition();
  const score = useStore(scoreboard, ({ scores }) => itemAt(scores, 0));
  const { placements } = view.tally;
  const level = journeyLevelOf(edition, view.setup);
  const limit = limitOf(edition, view.setup);
  return (
    <div className="mx-auto flex max-w-md items-center justify-around gap-2">
      {level ? <Figure label="Level" value={view.level} /> : <Figure label="Score" value={score} />}
      {limit === null ? (
        <Figure label="Placed" value={placements} />
      ) : (
        <div className={limit - placements <= FEW_STACKS ? 'text-[#ff9d9d]' : ''}>
          <Figure label="Stacks left" value={limit - placements} />
        </div>
      )}
      {level && (
        <Stars
          count={view.ending ? starsOf(view) : starsFor(level.terms, placements + 1)}
          className="text-lg lg:text-2xl"
        />
      )}
    </div>
  );
}

const STATUSES: Partial<Record<Mode, (props: Props) => ReactElement>> = {
  hotseat: HotseatStatus,
  journey: JourneyStatus,
};

/** The top bar. From tablet width it is nudged right, to centre it between unequal groups of buttons. */
export function Status(props: Props): ReactElement {
  const { setup } = props.view;
  const Other = STATUSES[setup.mode] ?? ScenarioStatus;
  return (
    <div className={`${css.shadowed} pt-1 sm:pl-24`}>
      {hasLevels(setup) ? <LevelStatus {...props} /> : <Other {...props} />}
    </div>
  );
}
