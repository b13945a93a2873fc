import { ChevronDown, Globe, GraduationCap, MapIcon, Play, Timer, Users } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { ReactElement, RefObject } from 'react';
import { useStore } from 'zustand';
import { itemAt } from '../../../../engine/core/arrays';
import { parseSetup } from '../../../../engine/core/setup';
import { Button, LinkButton } from '../../../../ui/controls/Button';
import { useReducedMotion } from '../../../../ui/media';
import { useGame } from '../../../../ui/play/definition';
import { PlayButtons, useFrontPage } from '../../../../ui/play/home/front-page';
import { HomeBar } from '../../../../ui/play/home/HomeBar';
import { startMatch } from '../../../../ui/play/match-actions';
import { paths } from '../../../../ui/routes';
import { Birds, Cloud } from '../../art/Sky';
import { greedyMove } from '../../bots/search';
import { play } from '../../rules/moves';
import { rules } from '../../rules/rules';
import type { PlaceId, PublicState } from '../../rules/schemas';
import { Viewpoint } from '../../scene/viewpoint';
import { Village } from '../../scene/village';
import { Board, ViewButtons } from '../match/Board';
import { useLayout } from '../match/use-layout';
import css from '../styles/index.module.css';
import { CampaignDialog } from './CampaignDialog';
import { NewGameDialog } from './NewGameDialog';
import { ClanGallery, RulesInBrief } from './RulesInBrief';
import { describeSeating, seating } from './seating';

const ROUND = 3;
const WORKERS_OUT = 4;

/** A game caught in high autumn, for the front page. */
function showcaseTable(): PublicState {
  const state = rules.start(
    parseSetup(rules, { players: 3, clans: ['fox', 'rabbit', 'badger'] }),
    'showcase',
    rules.version,
  );
  while (state.round < ROUND || state.workers.length < WORKERS_OUT) {
    const seat = itemAt(state.pending, 0);
    play(state, seat, greedyMove(rules.view(state, seat), seat));
  }
  return state;
}

/** Keeps `--scrolled` up to date, which each layer of the sky follows at its own depth. */
function useParallax(page: RefObject<HTMLElement | null>): void {
  const isStill = useReducedMotion();
  useEffect(() => {
    const follow = (): void => page.current?.style.setProperty('--scrolled', `${isStill ? 0 : scrollY}px`);
    follow();
    addEventListener('scroll', follow, { passive: true });
    return () => removeEventListener('scroll', follow);
  }, [page, isStill]);
}

function Showcase(): ReactElement {
  const [table] = useState(showcaseTable);
  const [village] = useState(() => new Village(table));
  const [viewpoint] = useState(() => new Viewpoint());
  const [opening, setOpening] = useState<HTMLElement | null>(null);
  const [chosen, setChosen] = useState<PlaceId | null>(null);
  const layout = useLayout();
  return (
    <div data-layout={layout} className={`${css.showcase} contents`}>
      <Board
        isShowcase
        stretch={1}
        {...{ village, viewpoint, table, chosen, opening }}
        seat={null}
        onPick={(place) => setChosen(place === chosen ? null : place)}
      />
      <div ref={setOpening} className={`${css.heroOpening} pointer-events-none relative @container`}>
        <ViewButtons
          viewpoint={viewpoint}
          withZoom={layout !== 'short'}
          className={layout === 'tall' ? 'top-0 right-0' : 'right-0 bottom-0 flex-col'}
        />
      </div>
    </div>
  );
}

function Menu(): ReactElement {
  const game = useGame();
  const table = useStore(seating);
  const page = useFrontPage();
  const { save, isNewcomer } = page;
  const [isSetting, setSetting] = useState(false);
  const [isCampaignOpen, setCampaignOpen] = useState(false);
  return (
    <div className={`${css.heroButtons} relative z-10 grid grid-cols-2 gap-2`}>
      <PlayButtons
        page={page}
        icon={<Play />}
        label="Play"
        detail={isNewcomer ? 'With a guided first round' : describeSeating(table)}
        className={save ? 'px-2' : 'col-span-2 text-xl'}
      />
      <Button className="px-2 text-sm" onClick={() => setCampaignOpen(true)}>
        <MapIcon /> Campaign
      </Button>
      <Button className="px-2 text-sm" onClick={() => startMatch(game, { setup: { short: true } })}>
        <Timer /> Short game
      </Button>
      <div className="col-span-2 flex gap-2 *:flex-auto *:gap-1.5 *:px-2 *:text-sm short:*:whitespace-nowrap short:[&_svg]:hidden">
        <Button onClick={() => setSetting(true)}>
          <Users /> Set the table
        </Button>
        <LinkButton to={paths.online(game.rules.id)} aria-label="Play online">
          <Globe /> Online
        </LinkButton>
        {!isNewcomer && (
          <Button onClick={page.playTutorial}>
            <GraduationCap /> Tutorial
          </Button>
        )}
      </div>
      {isCampaignOpen && <CampaignDialog onClose={() => setCampaignOpen(false)} />}
      {isSetting && <NewGameDialog onClose={() => setSetting(false)} />}
    </div>
  );
}

export function Home(): ReactElement {
  const page = useRef<HTMLDivElement>(null);
  useParallax(page);
  return (
    <div ref={page} className={`${css.home} safe-area relative isolate overflow-clip`}>
      <div className={`pointer-events-none absolute inset-0 -z-10 ${css.parallax}`}>
        <Cloud className="top-[9svh] left-[30%] w-[13vmax] opacity-60 [--depth:0.7]" />
        <Cloud className="top-[14svh] -right-[3%] w-[19vmax] opacity-80 [--depth:0.5]" />
        <Birds className="top-[3svh] left-[32%] w-[7vmax] [--across:0.6] [--depth:0.55]" />
        <Cloud className="top-[74svh] -left-[5%] w-[28vmax] opacity-90 [--depth:0.3]" />
        <Birds className="top-[24svh] right-[6%] w-[5vmax] [--across:-0.4] [--depth:0.8]" />
        <Cloud className="top-[78svh] right-[4%] w-[32vmax] [--depth:-0.2]" />
      </div>
      <main>
        <section className={css.hero}>
          <HomeBar className="relative z-10 [grid-area:bar]" />
          <div className={`${css.heroTitle} pointer-events-none relative z-10`}>
            <h1 className="font-display leading-[0.95] font-bold">
              Harvest&#8209;
              <wbr />
              Hallow
            </h1>
            <p className="mt-2 leading-snug text-balance short:hidden">
              Three workers, six rounds, and winter on the way.
            </p>
          </div>
          <Menu />
          <Showcase />
          <p
            className={`${css.heroHint} pointer-events-none relative flex items-center justify-center gap-1 text-sm`}
          >
            <ChevronDown className="size-4" /> Scroll for the rules in brief
          </p>
        </section>
        <div className="mx-auto flex max-w-5xl flex-col gap-4 px-4 pt-8 pb-16">
          <h2 className="text-center font-display text-3xl font-bold">The rules in brief</h2>
          <RulesInBrief className={`sm:grid-cols-2 ${css.papers}`} />
          <h2 className="mt-6 text-center font-display text-3xl font-bold">Six woodland clans</h2>
          <ClanGallery className={`sm:grid-cols-2 lg:grid-cols-3 ${css.papers}`} />
        </div>
      </main>
    </div>
  );
}
