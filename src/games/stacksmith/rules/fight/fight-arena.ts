import { itemAt } from '../../../../engine/core/arrays';
import type { Seat } from '../../../../engine/core/contract';
import { editionOf } from '../editions';
import type { Blow } from '../game';
import { seatsOf } from '../setup';
import type { Fight, State, Table } from '../state';
import { Arena } from '../well/arena';
import { ticksIn } from '../well/time';
import { delayCurse, inflict, liftSpentHexes } from './curse-effects';
import { depthOf, furyOf, gravityOf, healthOf, incantationTicks, powerAt } from './pressure';

/** Whether the smiths take a piece each in turn. */
export function isRelay({ setup, crew }: Table): boolean {
  return seatsOf(setup) > 1 && (crew?.alone ?? null) === null;
}

/** A run's fight, against a cursecaster. */
export class FightArena extends Arena<Fight> {
  private readonly table: Table;
  private readonly mover: Seat;

  constructor(
    private readonly before: State,
    fight: Fight,
  ) {
    const { table, streams } = before;
    const handling = itemAt(table.handling, fight.owner);
    super({
      edition: editionOf(table),
      well: fight,
      loadout: table.run,
      handling,
      stats: table.stats,
      streams,
    });
    this.table = table;
    this.mover = fight.owner;
    this.resetGravity();
  }

  get isInPlay(): boolean {
    return this.outcome === null && this.well.owner === this.mover;
  }

  resetGravity(): void {
    this.gravity = gravityOf(this.table, this.well);
  }

  /** Draws the next curse and aims it, so that all of its chance is displayed before it lands. */
  announceCurse(): void {
    const { well: fight, table } = this;
    const rng = this.curseChance.next();
    const deck =
      fight.deck.length > 0 ? fight.deck : itemAt(this.edition.enemies[fight.enemy].decks, fight.stage);
    const index = rng.between(0, deck.length - 1);
    const curse = itemAt(deck, index);
    const fury = furyOf(table, fight);
    const power = powerAt(this.edition, fury);
    const { wardEvery } = this.kit.traits;
    fight.deck = deck.toSpliced(index, 1);
    fight.incantation = {
      curse,
      power,
      columns: this.edition.curses[curse].aim?.(power, rng, fight.rows) ?? [],
      startedAt: fight.tick,
      landsAt: fight.tick + incantationTicks(table, curse, fury),
      isWarded: wardEvery > 0 && fight.casts % wardEvery === 0,
    };
    this.resetGravity();
    this.events.push({ type: 'incanted' });
  }

  tickCurses(): void {
    const { well: fight } = this;
    const { incantation } = fight;
    liftSpentHexes(this);
    if (fight.tick < incantation.landsAt) return;

    if (incantation.isWarded) {
      this.events.push({ type: 'warded', curse: incantation.curse });
    } else {
      fight.lastCurse = incantation.curse;
      inflict(this, incantation);
    }
    if (this.outcome) return;
    fight.casts++;
    this.stats.curses++;
    this.announceCurse();
  }

  strike({ damage, pay, delay }: Blow): void {
    const { well: fight, table } = this;
    fight.earned += pay;
    fight.health = Math.max(0, fight.health - damage);
    if (delay !== 0) {
      fight.incantation = delayCurse(
        fight.incantation,
        delay,
        fight.tick,
        ticksIn(this.edition.tuning.longestIncantationSeconds),
      );
    }
    if (fight.health > 0) return;
    if (fight.stage === this.edition.enemies[fight.enemy].decks.length - 1) {
      this.outcome = 'won';
      return;
    }
    fight.stage++;
    fight.stageStartedAt = fight.tick;
    fight.health = healthOf(table, fight.enemy, depthOf(table));
    fight.deck = [];
    this.events.push({ type: 'staged' });
    this.announceCurse();
  }

  passPiece(): void {
    if (!isRelay(this.table)) return;
    this.well.owner = 1 - this.well.owner;
    this.releaseKeys();
  }

  toState(): State {
    const streams = { ...this.before.streams, ...this.keepDraws() };
    return { table: { ...this.table, phase: this.well, stats: this.stats }, streams };
  }
}
