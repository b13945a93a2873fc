import { range } from 'es-toolkit';
import { FastForward } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Seat } from '../../../engine/core/contract';
import { menuActions } from '../../../engine/input/actions';
import { useActions } from '../../../engine/input/use-actions';
import { Button } from '../../../ui/controls/Button';
import { Coach, useIsCoached } from '../../../ui/play/Coach';
import { GameFrame } from '../../../ui/play/frame/GameFrame';
import { useSession } from '../../../ui/play/use-play';
import { screenSize } from '../../../ui/screen-size';
import { useStableCallback } from '../../../ui/use-stable-callback';
import { Sky } from '../art/Sky';
import { isNight } from '../rules/finale';
import { seatsFrom } from '../rules/queries';
import type { HarvestHallow, Move, PlaceId } from '../rules/schemas';
import { stretchFor } from '../scene/stretch';
import { Viewpoint } from '../scene/viewpoint';
import { villageActions } from './actions';
import { Briefing, needsBriefing } from './dialogs/Briefing';
import { EventDialog } from './dialogs/EventDialog';
import { FeastDialog } from './dialogs/FeastDialog';
import { Question } from './dialogs/Question';
import { Results } from './dialogs/Results';
import { OpenSheet } from './dialogs/Sheets';
import type { Sheet } from './dialogs/Sheets';
import { Announcement } from './match/Announcement';
import { Board, ViewButtons } from './match/Board';
import { BuildingRow } from './match/BuildingRow';
import { EventStrip, RoundTrack } from './match/Calendar';
import { ClanPanel, RivalLine } from './match/ClanPanel';
import { DraftPanel } from './match/DraftPanel';
import { Flights } from './match/Flights';
import { InvitationPanel } from './match/InvitationPanel';
import { PrizeStrip } from './match/Prizes';
import { TurnPanel } from './match/TurnPanel';
import { moveOf, useDraft } from './match/use-draft';
import { useHand } from './match/use-hand';
import { useLayout } from './match/use-layout';
import { useTurn } from './match/use-turn';
import { TargetStrip } from './parts/Target';
import css from './styles/index.module.css';
import { isTaught, lessonsOf } from './tutorial';

export function Screen(): ReactElement {
  const session = useSession<HarvestHallow>();
  const { match } = session;
  const turn = useTurn();
  const { performer, scene, view, placer, asked, active, seat } = turn;
  const layout = useLayout();
  const stretch = useStore(screenSize, stretchFor);
  const hand = useHand(match, view, seat);
  const drafting = useDraft(view, seat, hand.cards ?? []);
  const [viewpoint] = useState(() => new Viewpoint());
  const [opening, setOpening] = useState<HTMLElement | null>(null);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [putAside, setPutAside] = useState<string | null>(null);
  const [isBriefed, setBriefed] = useState(match.seats.length === 0);
  const question = asked === null ? null : `${view.round} ${view.phase} ${asked}`;
  const isBriefing = !isBriefed && needsBriefing(match.info, view, seat);
  const isCoached = useIsCoached() && view.round <= 2;
  const { draft, invitation } = drafting;
  const planned = invitation ?? (draft && moveOf(draft));
  const { players } = match.info;

  async function submit(mover: Seat, move: Move): Promise<void> {
    if (await session.submit(move, mover)) drafting.clear();
  }

  const pick = useStableCallback((place: PlaceId) => {
    setSheet(null);
    drafting.choosePlace(place);
  });

  const confirm = placer !== null && planned ? () => void submit(placer, planned) : undefined;
  useActions(villageActions, { place: () => confirm?.(), log: () => setSheet('log') });
  useActions(menuActions, { cancel: () => planned !== null && drafting.clear() });

  // A new round's notice is read before its move has finished playing.
  const calendar = scene.notice?.about === 'dawn' ? scene.notice.view : view;
  const events = <EventStrip table={calendar} onOpen={() => setSheet('event')} />;
  const coach = isCoached && view.phase === 'work' && (
    <div
      hidden={layout !== 'wide' && draft !== null && !isTaught(draft)}
      className={`${css.coach} ${placer === null ? 'invisible' : 'pointer-events-auto'}`}
    >
      <Coach
        lessons={lessonsOf(view, layout !== 'wide')}
        context={{ table: view, draft }}
        finishLabel="Play on"
        className="short:py-1 short:pl-2.5 in-[[data-layout]:not([data-layout=tall])]:has-[.button-primary]:[&>p]:basis-full @max-[21rem]:py-1 @max-[21rem]:pl-2.5 @max-[21rem]:has-[.button-primary]:[&>p]:basis-full"
      />
    </div>
  );
  const Notice = scene.notice?.about === 'feast' ? FeastDialog : EventDialog;
  const status = (
    <div className="flex items-center justify-center gap-3 short:gap-2 max-sm:in-[header:has([data-room-bar])]:scale-90">
      <RoundTrack round={calendar.round} />
      {layout !== 'tall' && <div className="max-w-160 min-w-0 grow">{events}</div>}
    </div>
  );

  const clanProps = { table: view, stores: scene.stores, players, active, onOpen: setSheet };
  const ownClan = <ClanPanel {...clanProps} seat={seat} isWide={false} />;
  const prizes = (
    <PrizeStrip table={view} seat={seat} isFolded={layout !== 'wide'} onOpen={() => setSheet('prizes')} />
  );
  const isDark = isNight(view) || scene.happening?.type === 'finale' || scene.parade !== null;

  return (
    <GameFrame status={status} className="@container isolate">
      <Sky round={view.round} isNight={isDark} />
      <div data-layout={layout} className={css.table}>
        <Board
          village={performer.village}
          {...{ viewpoint, opening, seat, stretch }}
          table={view}
          chosen={draft?.place ?? null}
          hidesSigns={isDark}
          onPick={pick}
        />
        <div className={css.clans}>
          {layout === 'short' && ownClan}
          {layout === 'wide' ? (
            range(players.length).map((each) => <ClanPanel key={each} {...clanProps} seat={each} isWide />)
          ) : (
            <div className={css.rivals}>
              {seatsFrom(view, seat)
                .slice(1)
                .map((rival) => (
                  <RivalLine key={rival} {...clanProps} seat={rival} />
                ))}
            </div>
          )}
          {layout === 'tall' && (!coach || view.round > 1) && !isDark && events}
          {layout === 'tall' && coach}
          <TargetStrip view={view} />
        </div>
        {layout === 'wide' && prizes}
        <div ref={setOpening} className={css.opening}>
          {layout !== 'wide' && !scene.parade && prizes}
          <Announcement {...{ view, scene, layout }} />
          {turn.animating && placer === null && asked === null && (
            <Button className={css.skip} onClick={() => performer.hurry()}>
              <FastForward /> Skip
            </Button>
          )}
          {question !== null && question === putAside && (
            <Button look="primary" data-focus-first className={css.reopen} onClick={() => setPutAside(null)}>
              Make your choice
            </Button>
          )}
          <ViewButtons
            viewpoint={viewpoint}
            withZoom={layout === 'wide'}
            className={`top-0 right-0 flex-col ${scene.parade ? 'invisible' : ''}`}
          />
        </div>
        {layout === 'wide' && (
          <BuildingRow
            table={view}
            seat={seat}
            chosen={draft?.build}
            site={drafting.site}
            isInSheet={false}
            onChoose={drafting.chooseBuilding}
          />
        )}
        <div className={css.dock}>
          {(!planned || layout === 'wide') && (
            <TurnPanel
              {...{ turn, layout, hand, drafting }}
              hasGoal={view.phase !== 'goals' && match.seats.includes(seat)}

              onPick={pick}
              onOpen={setSheet}
            />
          )}
          {layout !== 'tall' && coach}
          {draft && (
            <DraftPanel
              table={view}
              {...{ seat, draft, drafting, hand }}
              onOpenHand={() => setSheet('hand')}
              onOpenRow={layout === 'wide' ? undefined : () => setSheet('row')}
              onConfirm={confirm}
            />
          )}
          {invitation && <InvitationPanel {...{ view, seat, invitation, drafting }} onConfirm={confirm} />}
        </div>
        {layout === 'tall' && ownClan}
      </div>
      <Flights flights={scene.flights} />

      {sheet !== null && (
        <OpenSheet {...{ sheet, match, turn, hand, drafting }} onPick={pick} onClose={() => setSheet(null)} />
      )}
      {scene.notice && <Notice table={scene.notice.view} onClose={() => performer.finishReading()} />}
      {isBriefing && <Briefing {...{ match, view, seat }} onClose={() => setBriefed(true)} />}
      {asked !== null && question !== putAside && !isBriefing && (
        <Question
          key={question}
          match={match}
          table={view}
          seat={asked}
          onMove={(move) => void submit(asked, move)}
          onPutAside={() => setPutAside(question)}
        />
      )}
      {view.phase === 'over' && <Results match={match} view={view} />}
    </GameFrame>
  );
}
