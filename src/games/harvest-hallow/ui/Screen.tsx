import { useState } from 'react';
import type { ReactElement } from 'react';
import type { Seat } from '../../../engine/core/contract';
import { menuActions } from '../../../engine/input/actions';
import { useActions } from '../../../engine/input/use-actions';
import { Coach, useIsCoached } from '../../../ui/play/Coach';
import { GameFrame } from '../../../ui/play/frame/GameFrame';
import { useSession } from '../../../ui/play/use-play';
import { Sky } from '../art/Sky';
import type { HarvestHallow, Move, PlaceId } from '../rules/schemas';
import { Viewpoint } from '../scene/viewpoint';
import { villageActions } from './actions';
import { EventDialog } from './dialogs/EventDialog';
import { FeastDialog } from './dialogs/FeastDialog';
import { Question } from './dialogs/Question';
import { Results } from './dialogs/Results';
import { OpenSheet } from './dialogs/Sheets';
import type { Sheet } from './dialogs/Sheets';
import { Board, ViewButtons } from './match/Board';
import { BuildingRow } from './match/BuildingRow';
import { EventStrip, RoundTrack } from './match/Calendar';
import { ClanPanels } from './match/ClanPanel';
import { DraftPanel } from './match/DraftPanel';
import { Flights } from './match/Flights';
import { TurnPanel } from './match/TurnPanel';
import { moveOf, useDraft } from './match/use-draft';
import { useLayout } from './match/use-layout';
import { useTurn } from './match/use-turn';
import css from './styles/index.module.css';
import { isTaught, lessonsOf } from './tutorial';

export function Screen(): ReactElement {
  const session = useSession<HarvestHallow>();
  const { match } = session;
  const turn = useTurn();
  const { performer, scene, view, placer, asked, active, seat } = turn;
  const layout = useLayout();
  const drafting = useDraft(view, seat);
  const [viewpoint] = useState(() => new Viewpoint());
  const [opening, setOpening] = useState<HTMLElement | null>(null);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [isPutAside, setPutAside] = useState(false);
  const isCoached = useIsCoached() && view.round <= 2;
  const { draft } = drafting;
  const { players } = match.info;

  async function submit(mover: Seat, move: Move): Promise<void> {
    if (await session.submit(move, mover)) drafting.clear();
  }

  function pick(place: PlaceId): void {
    setSheet(null);
    drafting.choosePlace(place);
  }

  const confirm = placer !== null && draft ? () => void submit(placer, moveOf(draft)) : undefined;
  useActions(villageActions, { place: () => confirm?.(), log: () => setSheet('log') });
  useActions(menuActions, { cancel: () => draft !== null && drafting.clear() });

  const events = <EventStrip table={view} onOpen={() => setSheet('event')} />;
  const coach = isCoached && view.phase === 'work' && (
    <div
      hidden={layout !== 'wide' && draft !== null && !isTaught(draft)}
      className={`${css.coach} ${placer === null ? 'invisible' : 'pointer-events-auto'}`}
    >
      <Coach
        lessons={lessonsOf(view)}
        context={{ table: view, draft }}
        finishLabel="Play on"
        className="short:py-1 short:pl-2.5 short:has-[.button-primary]:[&>p]:basis-full @max-[21rem]:py-1 @max-[21rem]:pl-2.5 @max-[21rem]:has-[.button-primary]:[&>p]:basis-full"
      />
    </div>
  );
  const Notice = scene.notice?.about === 'feast' ? FeastDialog : EventDialog;
  const status = (
    <div className="flex items-center justify-center gap-3 short:gap-2 max-sm:in-[header:has([data-room-bar])]:scale-90">
      <RoundTrack round={view.round} />
      {layout !== 'tall' && <div className="max-w-160 min-w-0 grow">{events}</div>}
    </div>
  );

  return (
    <GameFrame status={status} className="@container isolate">
      <Sky round={view.round} />
      <div data-layout={layout} className={css.table}>
        <Board
          village={performer.village}
          {...{ viewpoint, opening, seat }}
          table={view}
          chosen={draft?.place ?? null}
          onPick={pick}
        />
        <div className={css.clans}>
          <ClanPanels table={view} stores={scene.stores} {...{ players, active, layout }} onOpen={setSheet} />
          {layout === 'tall' && (!coach || view.round > 1) && events}
          {layout === 'tall' && coach}
        </div>
        <div ref={setOpening} className={css.opening}>
          <ViewButtons
            viewpoint={viewpoint}
            withZoom={layout === 'wide'}
            className="top-0 right-0 flex-col"
          />
        </div>
        <BuildingRow
          table={view}
          seat={seat}
          chosen={draft?.build}
          site={drafting.site}
          isCompact={layout !== 'wide'}
          onChoose={drafting.chooseBuilding}
        />
        <div className={css.dock}>
          {(!draft || layout === 'wide') && (
            <TurnPanel
              {...{ turn, layout }}
              hasGoal={view.phase !== 'goals' && match.seats.includes(seat)}
              onReopen={asked !== null && isPutAside ? () => setPutAside(false) : undefined}
              onPick={pick}
              onOpen={setSheet}
            />
          )}
          {layout !== 'tall' && coach}
          {draft && <DraftPanel table={view} {...{ seat, draft, drafting }} onConfirm={confirm} />}
        </div>
      </div>
      <Flights flights={scene.flights} />

      {sheet !== null && (
        <OpenSheet {...{ sheet, match, turn }} onPick={pick} onClose={() => setSheet(null)} />
      )}
      {scene.notice && <Notice table={scene.notice.view} onClose={() => performer.finishReading()} />}
      {asked !== null && !isPutAside && (
        <Question
          key={`${view.phase} ${asked}`}
          match={match}
          table={view}
          seat={asked}
          onMove={(move) => void submit(asked, move)}
          onPutAside={() => setPutAside(true)}
        />
      )}
      {view.phase === 'over' && <Results match={match} view={view} />}
    </GameFrame>
  );
}
