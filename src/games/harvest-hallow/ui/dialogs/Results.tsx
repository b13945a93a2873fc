import { compact } from 'es-toolkit';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { periodOf } from '../../../../engine/career/contest';
import { itemAt } from '../../../../engine/core/arrays';
import type { Match } from '../../../../engine/match/match';
import { isOnline } from '../../../../engine/match/match';
import type { NewMatch } from '../../../../engine/match/new-record';
import { useGame } from '../../../../ui/play/definition';
import { EndScreen } from '../../../../ui/play/frame/EndScreen';
import { startMatch } from '../../../../ui/play/match-actions';
import { ClanFace } from '../../art/ClanFace';
import { Picture } from '../../art/Picture';
import { firstUnmet, progress } from '../../progress';
import { SCENARIOS } from '../../rules/content/variants';
import type { Scenario } from '../../rules/content/variants';
import { scenarioOf } from '../../rules/editions';
import type { Edition } from '../../rules/editions/edition';
import type { HarvestHallow, View } from '../../rules/schemas';
import { meetsTarget, rankingOf, resultOf, scoresOf } from '../../rules/scoring';
import type { Score } from '../../rules/scoring';
import { seating } from '../home/seating';
import { clanName, PLACES } from '../narration';
import { CardText, Points } from '../parts/Amounts';
import { TargetLine } from '../parts/Target';
import css from '../styles/index.module.css';
import { TUTORIAL_SEED } from '../tutorial';
import { useEdition } from '../use-edition';
import { ScoreChart } from './ScoreChart';

/** The parts of a score that this game has. */
function sourcesOf({ tuning }: Edition): (readonly [keyof Score, string])[] {
  return compact([
    ['buildings', 'Buildings'],
    ['monuments', 'Monument bonuses'],
    ['trade', tuning.specialPlacesDealt > 0 ? 'Workshops, places' : 'Workshops, Venues'],
    tuning.cardsDealt > 0 && ['villagers', 'Villagers'],
    tuning.prizesDealt > 0 && ['prizes', 'Prizes'],
    tuning.hasFinale && ['finale', 'Hallow’s Eve'],
    ['goal', 'Secret goal'],
    ['leftovers', 'Leftover goods'],
    ['hunger', 'Hunger'],
  ] as const);
}

function scenarioTitle(view: View, scenario: Scenario, isCampaignComplete: boolean): string {
  const place = rankingOf(view).indexOf(0);
  if (!meetsTarget(view, scenario))
    return place === 0 ? 'First, but short of the target' : `You came ${PLACES[place]}`;
  if (isCampaignComplete) return 'Campaign complete!';
  return place === 0 ? 'You win!' : `Target met, in ${PLACES[place]} place`;
}

function titleFor(match: Match<HarvestHallow>, view: View, met: readonly number[]): string {
  const scenario = scenarioOf(view);
  if (scenario && match.seats.length === 1)
    return scenarioTitle(view, scenario, firstUnmet(met) === undefined);
  const winners = (resultOf(view).shares ?? []).flatMap((share, seat) => (share > 0 ? [seat] : []));
  if (winners.length > 1) return 'A shared victory';
  const winner = itemAt(winners, 0);
  if (match.seats.length !== 1) return `Victory for ${itemAt(match.info.players, winner).name}`;
  const place = rankingOf(view).indexOf(itemAt(match.seats, 0));
  return place === 0 ? 'You win!' : `You came ${PLACES[place]}`;
}

function Podium({ match, view }: { match: Match<HarvestHallow>; view: View }): ReactElement {
  const { shares } = resultOf(view);
  const scores = scoresOf(view);
  return (
    <ol
      aria-label="Ranking"
      className={`${css.night} flex items-end justify-center gap-1 overflow-hidden px-2 pt-2 sm:col-span-2 sm:gap-4 short:hidden`}
    >
      {rankingOf(view).map((seat, index) => {
        const place = shares?.[seat] ? 0 : index;
        return (
          <li
            key={seat}
            className="flex max-w-36 min-w-0 flex-1 animate-rise flex-col items-center text-center"
          >
            <Picture
              of={itemAt(view.clans, seat).id}
              className={place === 0 ? 'size-20 sm:size-24' : 'size-12 sm:size-16'}
            />
            <p
              className={`w-full rounded-t-xl px-0.5 pt-0.5 text-xs leading-tight *:block *:truncate ${place === 0 ? 'bg-[#ffdf7e] pb-3' : 'bg-surface pb-1'}`}
            >
              <b className="font-display text-base font-bold">{PLACES[place]}</b>
              <span className="sr-only">{clanName(view, seat)}</span>
              <span>
                <Points value={itemAt(scores, seat).total} />
              </span>
              <span>{itemAt(match.info.players, seat).name}</span>
            </p>
          </li>
        );
      })}
    </ol>
  );
}

function Breakdown({ match, view }: { match: Match<HarvestHallow>; view: View }): ReactElement {
  const edition = useEdition();
  const ranking = rankingOf(view);
  const scores = scoresOf(view);
  const hasChart = !match.info.setup.short;
  return (
    <div className="grid gap-x-6 gap-y-3 sm:grid-cols-2 short:grid-cols-[3fr_2fr] short:gap-x-3">
      <Podium match={match} view={view} />
      <table className="w-full table-fixed self-start text-center text-sm short:text-xs">
        <thead>
          <tr>
            <th scope="col" className="w-[38%]">
              <span className="sr-only">Source</span>
            </th>
            {ranking.map((seat, place) => (
              <th
                key={seat}
                scope="col"
                className={`rounded-t-xl pt-1.5 text-xs ${place === 0 ? 'bg-[#fbe7b2]' : ''}`}
              >
                <ClanFace clan={itemAt(view.clans, seat).id} className="mx-auto size-8 short:size-6" />
                <span className="block truncate px-0.5">{itemAt(match.info.players, seat).name}</span>
                <span className="hidden text-sm short:block">
                  <Points value={itemAt(scores, seat).total} />
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="[&_td:nth-child(2)]:bg-[#fbe7b2]">
          {sourcesOf(edition).map(([source, label]) => (
            <tr key={source} className="border-b border-ink/10">
              <th
                scope="row"
                className="py-1 text-left leading-tight font-semibold max-sm:text-xs short:py-0"
              >
                {label}
              </th>
              {ranking.map((seat) => (
                <td key={seat}>{itemAt(scores, seat)[source]}</td>
              ))}
            </tr>
          ))}
          <tr className="sm:text-lg short:text-base">
            <th scope="row" className="py-1 text-left font-display font-bold short:py-0">
              Total
            </th>
            {ranking.map((seat) => (
              <td key={seat} className="rounded-b-xl">
                <b className="font-extrabold">{itemAt(scores, seat).total}</b>
              </td>
            ))}
          </tr>
        </tbody>
      </table>
      {hasChart && (
        <div>
          <h3 className="heading mb-1">Points by round</h3>
          <ScoreChart view={view} />
        </div>
      )}
      <ul
        aria-label="Secret goals"
        className={`grid content-center gap-x-6 gap-y-1 text-xs leading-snug ${hasChart ? 'col-span-full sm:grid-cols-2' : 'sm:gap-y-3 sm:text-sm short:content-start short:text-xs'}`}
      >
        {ranking.map((seat) => {
          const goal = edition.goals[itemAt(itemAt(view.goals, seat), 0)];
          return (
            <li key={seat} className="flex items-center gap-2">
              <ClanFace clan={itemAt(view.clans, seat).id} className="size-6" />
              <span>
                <b className="font-extrabold">{goal.name}.</b> <CardText isBrief text={goal.text} />
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** The next scenario, after the last one any that was skipped, or after a first game the festival. */
function nextOf(
  match: Match<HarvestHallow>,
  view: View,
  met: readonly number[],
): { label: string; request: NewMatch } | null {
  const { setup, players } = match.info;
  const scenario = scenarioOf(view);
  const { scenario: number = 0 } = setup;
  const following = number < SCENARIOS.length ? number + 1 : firstUnmet([...met, number]);
  if (scenario && following && meetsTarget(view, scenario))
    return {
      label: `Next: ${itemAt(SCENARIOS, following - 1).name}`,
      request: { setup: { scenario: following } },
    };
  const isUndecided = seating.getState().festival === null;
  const { seed } = match.info;
  // A ranked game's result has buttons of its own.
  const isOrdinary = seed !== TUTORIAL_SEED && periodOf(seed ?? '') === null && !isOnline(match);
  if (view.festival || setup.short || !isUndecided || !isOrdinary) return null;
  return { label: 'Play the festival game', request: { setup: { ...setup, festival: true }, players } };
}

export function Results({ match, view }: { match: Match<HarvestHallow>; view: View }): ReactElement | null {
  const game = useGame();
  const met = useStore(progress).scenarios;
  const next = nextOf(match, view, met);
  return (
    <EndScreen
      match={match}
      width="wide"
      title={titleFor(match, view, met)}
      reason={resultOf(view).reason}
      next={
        next ? { label: next.label, go: () => startMatch(game, next.request, { replace: true }) } : undefined
      }
      showsInReplay
    >
      <TargetLine view={view} />
      <Breakdown match={match} view={view} />
    </EndScreen>
  );
}
