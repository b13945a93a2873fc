import {
  BookOpen,
  Globe,
  GraduationCap,
  History,
  LibraryBig,
  Puzzle,
  Search,
  Timer,
  TrendingUp,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { LinkButton } from '../../../../ui/controls/Button';
import { useGame } from '../../../../ui/play/definition';
import { ContinueButton } from '../../../../ui/play/home/ContinueButton';
import { useFrontPage } from '../../../../ui/play/home/front-page';
import { HomeBar } from '../../../../ui/play/home/HomeBar';
import { goTo, paths } from '../../../../ui/routes';
import { Duel } from '../../art/Duel';
import { LESSONS } from '../../learn/lessons';
import { progress, puzzleProgress } from '../../progress';
import { deck } from '../../training/deck';
import { StartButtons } from '../computer/StartButtons';
import { ImportAnywhere } from '../library/ImportAnywhere';
import { newGame } from '../new-game';
import { places } from '../places';
import css from '../styles/index.module.css';
import { Tool, Toolbar } from '../table/Tool';
import { clocksLabel } from '../time-controls';
import { ratingText } from '../training/rating-text';
import { TILE, TileFace } from '../training/Tile';
import { useDueCount, useRatings } from '../training/use-ratings';
import { PlayersDialog } from './PlayersDialog';

function Training(): ReactElement {
  const { club, puzzles } = useRatings();
  const due = useDueCount();
  const done = useStore(progress, ({ lessons }) => lessons);
  const hasCards = useStore(deck, ({ cards }) => Object.keys(cards).length > 0);
  const hasGames = useStore(progress, ({ ratedGames }) => ratedGames.length > 0);
  const hasPuzzles = useStore(puzzleProgress, ({ results }) => results.length > 0);
  // Both pages are empty until then.
  const hasHistory = hasCards || hasGames || hasPuzzles;
  const lesson = LESSONS.find(({ id }) => !done.includes(id));
  return (
    <div className="grid grid-cols-2 gap-2 lg:gap-3">
      <LinkButton to={places.puzzles} className={TILE}>
        <TileFace
          Icon={Puzzle}
          name="Puzzles"
          detail={hasPuzzles ? `Rating ${ratingText(puzzles)}` : 'Find the win'}
        />
      </LinkButton>
      <LinkButton to={places.learn} className={TILE}>
        <TileFace Icon={BookOpen} name="Learn" detail={lesson?.name ?? 'All done'} />
      </LinkButton>
      {hasHistory && (
        <>
          <LinkButton
            look="quiet"
            to={due > 0 ? places.practice : places.mistakes}
            className={`${TILE} min-h-11! ${due > 0 ? 'text-accent ring-2 ring-accent ring-inset' : ''}`}
          >
            <TileFace Icon={History} name="Mistakes" detail={due > 0 ? `${due} due` : 'None due'} />
          </LinkButton>
          <LinkButton look="quiet" to={places.ratings} className={`${TILE} min-h-11!`}>
            <TileFace
              Icon={TrendingUp}
              name="Ratings"
              detail={club ? `Club ${ratingText(club)}` : ratingText(club)}
            />
          </LinkButton>
        </>
      )}
    </div>
  );
}

export function Home(): ReactElement {
  const game = useGame();
  const { save: unfinished, isNewcomer, playTutorial } = useFrontPage();
  const clock = clocksLabel(useStore(newGame).clocks);
  const [isChoosingPlayers, setChoosingPlayers] = useState(false);

  return (
    <div className={`${css.clubRoom} safe-area flex min-h-dvh flex-col`}>
      <HomeBar />
      <main className="m-auto flex w-full max-w-2xl flex-col items-center gap-x-[4vw] px-3 pb-3 landscape:max-w-[92rem] landscape:flex-row landscape:px-[4vw]">
        <div className="w-full min-w-0 text-center">
          <h1 className="font-display text-[min(10vw,4.25rem)] leading-none font-bold landscape:text-[clamp(2.25rem,min(5.2vw,11dvh),5.75rem)]">
            <span className="text-accent">Royal</span> Showdown
          </h1>
          <p className={`mt-[0.6em] text-muted lg:text-xl ${unfinished ? 'not-lg:hidden' : ''}`}>
            Take on the club, or a friend.
          </p>
          <svg
            aria-hidden
            viewBox="-270 -164 540 234"
            className={`${css.clubDuel} mx-auto mt-[1dvh] max-h-[max(112px,100dvh-28rem)] landscape:max-h-[56dvh]`}
          >
            <Duel />
          </svg>
          {unfinished && (
            <ContinueButton
              save={unfinished}
              className="relative -mt-3 mb-2 shadow-xl lg:min-h-14 lg:px-6 lg:text-lg"
            />
          )}
        </div>
        <div
          className={`${css.clubCard} @container flex w-full max-w-md shrink-0 flex-col gap-2 p-2.5 lg:gap-3 lg:p-5 landscape:w-[clamp(19rem,38vw,26rem)]`}
        >
          <div className="flex flex-wrap gap-2 *:min-h-13 *:flex-auto lg:flex-col">
            <StartButtons isMain={!unfinished} />
          </div>
          <Training />
          <Toolbar>
            <Tool
              Icon={Timer}
              aria-label={`Clock and players: ${clock}`}
              onClick={() => setChoosingPlayers(true)}
            >
              {clock}
            </Tool>
            <Tool Icon={Globe} aria-label="Play online" onClick={() => goTo(paths.online(game.rules.id))}>
              Online
            </Tool>
            <Tool Icon={LibraryBig} brief="Import" onClick={() => goTo(places.library)}>
              Import games
            </Tool>
            <Tool Icon={Search} onClick={() => goTo(places.analysis)}>
              Analyse
            </Tool>
            <Tool Icon={GraduationCap} look={isNewcomer ? 'plain' : 'quiet'} onClick={playTutorial}>
              Tutorial
            </Tool>
          </Toolbar>
        </div>
      </main>
      {isChoosingPlayers && <PlayersDialog onClose={() => setChoosingPlayers(false)} />}
      <ImportAnywhere />
    </div>
  );
}
