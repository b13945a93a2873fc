import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand';
import { itemAt } from '../../../../engine/core/arrays';
import type { Player } from '../../../../engine/core/record';
import { editionOf } from '../../rules/editions';
import { journeyLevelOf, levelOf } from '../../rules/editions/queries';
import { unfinishedTasks } from '../../rules/journey/tasks';
import { seatToMove, trayToPlay } from '../../rules/moves';
import { obstacleOn } from '../../rules/obstacles';
import { nextPowerUp } from '../../rules/scoring';
import type { Stack } from '../../rules/stack';
import { COLOURS, runsOf, topRunLength, WILD } from '../../rules/stack';
import type { View } from '../../rules/state';
import type { Callout, Scoreboard } from '../../scene/scoreboard';
import type { HandState, Selection } from '../../scene/selection';
import { describeTasks } from '../journey/words';
import { StackIcon } from '../StackIcon';
import css from '../styles.module.css';
import { POWER_UP_TEXT, SPECIAL_TEXT, YOU } from '../words';
import { warningFor } from './warning';

const MOST_RUNS_SHOWN = 5;

/** A stack's runs with their symbols, as the buried ones otherwise show only by colour. */
function Runs({ stack }: { stack: Stack }): ReactElement {
  const runs = runsOf(stack);
  return (
    <>
      <span className="landscape:w-full">From the top</span>
      {runs.slice(0, MOST_RUNS_SHOWN).map(({ tile, count }, index) => (
        <span key={index} className="flex items-center font-extrabold text-ink">
          <StackIcon stack={tile} className="w-7" />
          {count}
        </span>
      ))}
      {runs.length > MOST_RUNS_SHOWN && '…'}
    </>
  );
}

function Queue({ stacks }: { stacks: readonly Stack[] }): ReactElement {
  return (
    <>
      <span className="landscape:w-full">Still to come</span>
      {stacks.map((stack, index) => (
        <span key={index} className="flex items-center font-extrabold text-ink">
          <StackIcon stack={stack} className="w-7" />
          {topRunLength(stack)}
        </span>
      ))}
    </>
  );
}

function Chain({ text, detail }: Callout): ReactElement {
  return (
    <>
      <b key={text} className={`${css.bounce} text-2xl font-extrabold text-accent`}>
        {text}
      </b>
      <span className="text-base font-extrabold text-ink">{detail}</span>
    </>
  );
}

function Turn({ view, players }: { view: View; players: readonly Player[] }): ReactElement {
  const { name } = itemAt(players, seatToMove(view));
  const round = Math.floor(view.tally.placements / 2) + 1;
  const count = `${round} of ${editionOf(view).tuning.hotseatPlacements}`;
  if (name === YOU) {
    return (
      <span>
        <b className="font-extrabold text-ink">Your turn</b>, {count}
      </span>
    );
  }
  return (
    <span className="min-w-0 wrap-anywhere">
      <bdi className="font-extrabold text-ink">{name}</bdi> to place,{' '}
      <span className="whitespace-nowrap">turn {count}</span>
    </span>
  );
}

function aboutStack(stack: Stack): ReactNode {
  const obstacle = obstacleOn(stack);
  if (obstacle) return SPECIAL_TEXT[obstacle];
  return stack.endsWith(WILD) ? SPECIAL_TEXT.wild : <Runs stack={stack} />;
}

function aboutHand(view: View, { holding, target }: HandState): ReactNode {
  if (holding?.type === 'hammer') return 'Choose a stack or stone to smash.';
  if (holding?.type === 'swap')
    return holding.from === null ? 'Choose the stack to move.' : 'Choose where it goes.';
  const pointedAt = target === null ? '' : itemAt(view.stacks, target);
  const stack = pointedAt || (holding && trayToPlay(view)[holding.slot]);
  return stack ? aboutStack(stack) : null;
}

function tipFor(view: View): string {
  const edition = editionOf(view);
  const { setup, moves, level, levelStart } = view;
  if (moves === 0 && setup.mode === 'daily')
    return 'The Daily deals everyone the same stacks today, and has no undo.';
  if (moves === 0 && setup.mode === 'challenge')
    return 'Ice, stones and more colours lie ahead. Long chains earn power-ups.';
  if (moves === 0 && setup.short)
    return `Score all you can with ${edition.short.stacks} stacks. Chains multiply a burst.`;
  const hasOrange = setup.mode === 'classic' && levelOf(edition, setup, level).colours === COLOURS;
  if (hasOrange && moves < levelStart + 2) return 'Colours too alike? Settings has a colour-safe palette.';
  const powerUp = nextPowerUp(view);
  if (powerUp)
    return `A chain of ${edition.tuning.earningChain} merges earns a ${POWER_UP_TEXT[powerUp].name.toLowerCase()}.`;
  return `Gather ${setup.threshold} of a colour to burst them.`;
}

function aboutGame(view: View, players: readonly Player[]): ReactNode {
  const { setup } = view;
  if (view.ending) return null;
  const warning = warningFor(view);
  if (warning) return <span className="font-extrabold text-accent">{warning}</span>;
  const level = journeyLevelOf(editionOf(view), setup);
  if (level) return describeTasks(unfinishedTasks(level, view));
  if (view.upcoming.length > 0) return <Queue stacks={view.upcoming} />;
  if (setup.mode === 'hotseat') return <Turn view={view} players={players} />;
  return tipFor(view);
}

/** Tells of a chain, or of what is pointed at or held, and otherwise what matters now. */
export function HintLine({
  view,
  players,
  hand,
  scoreboard,
}: {
  view: View;
  players: readonly Player[];
  hand: Selection;
  scoreboard: Scoreboard;
}): ReactElement {
  const handState = useStore(hand.store);
  const chain = useStore(scoreboard, ({ callouts }) => callouts.find(({ kind }) => kind === 'chain'));
  return (
    <p className="flex h-11 w-full flex-wrap content-center items-center justify-center gap-x-2 text-center text-sm leading-tight text-muted landscape:h-24 @5xl:text-base">
      {chain ? <Chain {...chain} /> : (aboutHand(view, handState) ?? aboutGame(view, players))}
    </p>
  );
}
