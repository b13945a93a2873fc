import type { StoreApi } from 'zustand/vanilla';
import { createStore } from 'zustand/vanilla';
import { itemAt } from '../../../engine/core/arrays';
import type { Seat } from '../../../engine/core/contract';
import { Emitter } from '../../../engine/core/emitter';
import type { LiveUpdate } from '../../../engine/match/real-time/live-play';
import type { Hazard } from '../rules/content/biomes';
import type { EnemyRule } from '../rules/content/enemy-rules';
import type { SigilId } from '../rules/content/sigils';
import { editionOf } from '../rules/editions';
import { isRelay } from '../rules/fight/fight-arena';
import { ruleOf } from '../rules/fight/pressure';
import type { GameEvent, Stacksmith, View } from '../rules/game';
import { isDuel } from '../rules/game';
import { isPlaying } from '../rules/run/readiness';
import { TICKS_PER_SECOND } from '../rules/well/time';
import type { Incantation, Loadout, Well } from '../rules/well/well';

/** Also long enough for a last press of hard drop not to choose a reward. */
const ENDING_MS = 1700;

/** News reaches the panels just after the frame that shows it on the board. Anything else can wait longer. */
const PANELS_AFTER_MS = { news: 20, quiet: 250 };
const PIECE_EVENTS = new Set<GameEvent['type']>(['shifted', 'turned']);

export type Ending = 'won' | 'lost' | null;

/** One well, as a run and a versus match both draw it. */
export interface WellView {
  readonly loadout: Loadout;
  readonly well: Well;
  /** The next curse to land. */
  readonly incantation: Incantation | null;
  /** Whose piece it is, while two smiths take turns. */
  readonly owner: Seat | null;
  readonly ending: Ending;
  readonly sigils: readonly SigilId[];
  /** In a fight: the enemy's own rule with its numbers, and the biome's hazard once it is near. */
  readonly rule?: EnemyRule | null;
  readonly focus?: readonly number[];
  readonly hazard?: Hazard['harm'];
}

export interface Shown {
  readonly view: View;
  /** None between fights. */
  readonly wells: readonly WellView[];
}

function wellsOf(view: View, endings: readonly Ending[]): WellView[] {
  if (isDuel(view)) {
    if (view.phase.kind !== 'round') return [];
    return view.phase.boards.map((well, seat) => ({
      loadout: itemAt(view.sides, seat).loadout,
      well,
      incantation: well.incantations[0] ?? null,
      owner: null,
      sigils: itemAt(view.sides, seat).sigils,
      ending: endings[seat] ?? null,
    }));
  }
  const { phase: well, run: loadout } = view;
  const shared = { loadout, sigils: [], ending: endings[0] ?? null };
  if (well.kind === 'drill') return [{ ...shared, well, incantation: null, owner: null }];
  if (well.kind !== 'fight') return [];
  const { incantation, focus, enemy, hazardIn = Infinity } = well;
  const { tuning, biomes, enemies } = editionOf(view);
  const hazard = hazardIn <= tuning.hazardWarning ? biomes[enemies[enemy].biome].hazard.harm : undefined;
  const owner = isRelay(view) ? well.owner : null;
  return [{ ...shared, well, incantation, owner, rule: ruleOf(view, well), focus, hazard }];
}

function shownOf(view: View, endings: readonly Ending[] = []): Shown {
  return { view, wells: wellsOf(view, endings) };
}

/** The fight or round that was displayed in `before`, at its last moment, if it has just ended. */
function endingOf(before: View, { view, events }: LiveUpdate<Stacksmith>): Shown | null {
  if (!isDuel(before)) {
    const ended = events.find((event) => event.type === 'ended');
    if (!ended || isDuel(view)) return null;
    // The figures beside the board must count the last piece.
    return shownOf({ ...before, stats: view.stats, phase: ended.fight }, [ended.isWon ? 'won' : 'lost']);
  }
  const result = isDuel(view) ? view.results[before.results.length] : undefined;
  if (!result || before.phase.kind !== 'round') return null;
  const boards = events.find((event) => event.type === 'roundEnded')?.boards ?? before.phase.boards;
  const last: View = {
    ...before,
    results: [...before.results, result],
    phase: { kind: 'round', boards: [...boards] },
  };
  return shownOf(last, result.winner === 0 ? ['won', 'lost'] : ['lost', 'won']);
}

function isInPlay({ view, wells }: Shown): boolean {
  return isPlaying(view) && wells.every(({ ending }) => ending === null);
}

function secondOf({ wells }: Shown): number {
  return Math.floor(Math.min(...wells.map(({ well }) => well.tick)) / TICKS_PER_SECOND);
}

/** What is displayed. It follows the match tick by tick, except that it dwells on the end of a fight. */
export class StacksmithPerformer {
  readonly store: StoreApi<Shown>;
  /** The same for React, which in the middle of play hears of it only a few times a second. */
  readonly panels: StoreApi<Shown>;
  readonly events = new Emitter<GameEvent>();
  private latest: LiveUpdate<Stacksmith> | null = null;
  private dwelling: ReturnType<typeof setTimeout> | null = null;

  private refresh: { readonly timer: ReturnType<typeof setTimeout>; readonly ms: number } | null = null;

  constructor(view: View) {
    this.store = createStore(() => shownOf(view));
    this.panels = createStore(() => this.store.getState());
  }

  get isDwelling(): boolean {
    return this.dwelling !== null;
  }

  show(update: LiveUpdate<Stacksmith>): void {
    this.latest = update;
    if (update.isCut) this.stopDwelling();
    const ending = this.isDwelling || update.isCut ? null : endingOf(this.store.getState().view, update);
    if (ending) {
      this.store.setState(ending);
      this.dwelling = setTimeout(() => this.stopDwelling(), ENDING_MS);
    }
    this.showLatest();
    this.planRefresh(update);
    for (const event of update.events) this.events.emit(event);
  }

  /** Hears the events of one well. Returns the function that stops. */
  onWell(index: number, listener: (event: GameEvent) => void): () => void {
    return this.events.on((event) => (('seat' in event ? event.seat : 0) ?? 0) === index && listener(event));
  }

  private stopDwelling(): void {
    if (this.dwelling) clearTimeout(this.dwelling);
    this.dwelling = null;
    this.showLatest();
    this.refreshPanels();
  }

  private planRefresh({ events }: LiveUpdate<Stacksmith>): void {
    const [before, now] = [this.panels.getState(), this.store.getState()];
    if (!isInPlay(before) || !isInPlay(now)) return this.refreshPanels();
    const isNews = secondOf(now) !== secondOf(before) || events.some(({ type }) => !PIECE_EVENTS.has(type));
    const ms = PANELS_AFTER_MS[isNews ? 'news' : 'quiet'];
    if (this.refresh && this.refresh.ms <= ms) return;
    clearTimeout(this.refresh?.timer);
    this.refresh = { ms, timer: setTimeout(() => this.refreshPanels(), ms) };
  }

  private refreshPanels(): void {
    clearTimeout(this.refresh?.timer);
    this.refresh = null;
    this.panels.setState(this.store.getState(), true);
  }

  // The cards that follow a predicted win are invented, so they wait for the host's.
  private showLatest(): void {
    const { latest } = this;
    if (!latest || this.isDwelling || !(latest.isSettled || isPlaying(latest.view))) return;
    this.store.setState(shownOf(latest.view));
  }
}
