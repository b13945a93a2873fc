import { Globe, GraduationCap, LibraryBig, Search, Users } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { useGame } from '../../../../ui/play/definition';
import { ContinueButton } from '../../../../ui/play/home/ContinueButton';
import { useFrontPage } from '../../../../ui/play/home/front-page';
import { HomeBar } from '../../../../ui/play/home/HomeBar';
import { goTo, paths } from '../../../../ui/routes';
import { Duel } from '../../art/Duel';
import { StartButtons } from '../computer/StartButtons';
import { ImportAnywhere } from '../library/ImportAnywhere';
import { places } from '../places';
import css from '../styles/index.module.css';
import { Tool, Toolbar } from '../table/Tool';
import { ClockGrid } from './ClockGrid';
import { PlayersDialog } from './PlayersDialog';

export function Home(): ReactElement {
  const game = useGame();
  const { save: unfinished, isNewcomer, playTutorial } = useFrontPage();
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
            className={`${css.clubDuel} mx-auto mt-[1dvh] max-h-[max(112px,100dvh-31rem)] landscape:max-h-[56dvh]`}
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
          className={`${css.clubCard} flex w-full max-w-md shrink-0 flex-col gap-2 p-2.5 lg:gap-3 lg:p-5 landscape:w-[clamp(19rem,38vw,26rem)]`}
        >
          <h2 className="heading not-lg:sr-only">Minutes each + seconds a move</h2>
          <ClockGrid />
          <div className="flex flex-wrap gap-2 *:min-h-13 *:flex-auto lg:flex-col">
            <StartButtons isMain={!unfinished} />
          </div>
          <Toolbar>
            <Tool Icon={Users} onClick={() => setChoosingPlayers(true)}>
              Players
            </Tool>
            <Tool Icon={Globe} aria-label="Play online" onClick={() => goTo(paths.online(game.rules.id))}>
              Online
            </Tool>
            <Tool Icon={LibraryBig} onClick={() => goTo(places.library)}>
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
