import fc from 'fast-check';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { recordFor, startTimeline } from '../../../../../tests/support/records';
import { recordText, replay } from '../../../../engine/core/record';
import { Rng } from '../../../../engine/core/rng';
import { bind, resetBindings } from '../../../../engine/input/actions';
import { controlOfKey } from '../../../../engine/input/controls';
import { pollGamepads } from '../../../../engine/input/gamepad';
import { input } from '../../../../engine/input/router';
import { LocalMatch } from '../../../../engine/match/local-match';
import { settings } from '../../../../engine/storage/settings';
import { bots } from '../../bots/bots';
import { rules } from '../../rules/rules';
import { KEY, tokensOf } from '../../rules/well/keys';
import { liveFor } from '../live';
import { soloActions } from './actions';
import { InputRecorder, TICK_MS } from './input-recorder';
import { listenForPieces } from './listen';

const stops = [];

function playing(setup = {}) {
  const match = new LocalMatch(rules, recordFor(startTimeline(rules, setup)), { onError: vi.fn() });
  const live = liveFor(match);
  const driver = new InputRecorder(live);
  stops.push(live.connect(), listenForPieces([driver], match.seats));
  driver.start(0);
  const table = () => live.view;
  return { match, driver, table, piece: () => table().phase.piece };
}

async function padsShow(...pads) {
  const gamepads = pads.map(({ down = [], axes = [0, 0] }, index) => {
    return {
      index,
      axes,
      buttons: Array.from({ length: 16 }, (_, button) => ({ pressed: down.includes(button) })),
    };
  });
  vi.stubGlobal('navigator', { getGamepads: () => gamepads });
  pollGamepads(0);
  await Promise.resolve();
}

afterEach(async () => {
  await padsShow();
  input.releaseAll(0);
  for (const stop of stops.splice(0)) stop();
});

describe('time', () => {
  const actions = ['left', 'right', 'softDrop', 'turnRight', 'turnLeft', 'hardDrop'];
  const stroke = fc.record({
    action: fc.constantFrom(...actions),
    at: fc.nat(20_000),
    held: fc.integer({ min: 1, max: 400 }),
  });

  function boardAt(hertz, strokes, setup) {
    const { driver, table } = playing(setup);
    const frames = Array.from({ length: hertz * 21 + 1 }, (_, frame) => (frame * 1000) / hertz);
    const happenings = [
      ...strokes.flatMap(({ action, at, held }, index) => [
        {
          time: at,
          run: () => driver.press({ id: `${index}`, action, seat: index % setup.players, time: at }),
        },
        { time: at + held, run: () => driver.release(`${index}`, at + held) },
      ]),
      ...frames.map((time) => ({ time, run: () => driver.advanceTo(time) })),
    ];
    for (const { run } of happenings.toSorted((a, b) => a.time - b.time)) run();
    return table();
  }

  it('gives the same board for the same timed presses at 30, 60 and 144 Hz', () => {
    fc.assert(
      fc.property(
        fc.array(stroke, { minLength: 40, maxLength: 90 }),
        fc.constantFrom(1, 2),
        (strokes, players) => {
          const [slow, ...others] = [30, 60, 144].map((hertz) => boardAt(hertz, strokes, { players }));
          expect(slow.stats.ticks).toBeGreaterThan(0);
          expect(others).toEqual([slow, slow]);
        },
      ),
      { numRuns: 12 },
    );
  });

  it('shows a press before the next tick', () => {
    const { piece } = playing();
    const { x } = piece();
    input.press({ control: 'key:ArrowLeft', time: 1 });
    expect(piece().x).toBe(x - 1);
  });

  it('forgives a long stall', () => {
    const { driver, table } = playing();
    driver.advanceTo(60_000);
    expect(table().stats.ticks).toBe(20);
  });

  it.each([1, 2])('keeps the record of %i playing for 30 minutes under 200 kB', (players) => {
    const { match, driver, table } = playing({ players, difficulty: 'apprentice' });
    const rng = Rng.from('size', 'bot');
    const actionOf = Object.fromEntries(Object.entries(KEY).map(([action, key]) => [key, action]));
    let time = TICK_MS / 2;
    while (!match.snapshot().standing.result) {
      const move = bots.greedy.choose({ view: table(), seat: 0, rng });
      if (typeof move !== 'string') void match.submit(0, move);
      for (const token of typeof move === 'string' ? tokensOf(move) : []) {
        if (typeof token !== 'number') {
          // A person's release comes some ticks after the press, which makes the text longer.
          if (actionOf[token].endsWith('Up')) driver.release('key', (time += 2 * TICK_MS));
          else driver.press({ id: 'key', action: actionOf[token], seat: null, time });
        } else for (let tick = 0; tick < token; tick++) driver.advanceTo((time += TICK_MS));
      }
    }
    const minutes = table().stats.ticks / 3600;
    expect(minutes).toBeGreaterThan(8);
    expect((recordText(match.record()).length * 30) / minutes).toBeLessThan(200_000);
  });
});

describe('a keyboard', () => {
  it('never repeats a turn or a hard drop', () => {
    const { table, piece } = playing();
    for (const control of ['key:Space', 'key:ArrowUp']) {
      for (const repeat of [false, true, true]) input.press({ control, time: 0, repeat });
    }
    expect([table().stats.pieces, piece().turn]).toEqual([1, 1]);
  });

  it('lets go of everything when focus is lost', () => {
    const { table } = playing();
    for (const control of ['key:ArrowLeft', 'key:ArrowDown']) input.press({ control, time: 0 });
    expect(table().phase).toMatchObject({ heading: -1, isSoftDropping: true });
    input.releaseAll(0);
    expect(table().phase).toMatchObject({ heading: 0, isSoftDropping: false });
  });

  it('reads a key by its position, whatever letter is on it', () => {
    const { piece } = playing();
    // On a French keyboard, the key in Z's place is W.
    input.press({ control: controlOfKey({ code: 'KeyZ', key: 'w' }), time: 0 });
    expect(piece().turn).toBe(3);
  });

  it('follows a rebinding', () => {
    const { piece } = playing();
    bind(soloActions, 'flip', 'key:Space');
    input.press({ control: 'key:Space', time: 0 });
    resetBindings(soloActions);
    expect(piece().turn).toBe(2);
  });

  it('in a relay, charges the DAS of a smith who is waiting', () => {
    const { driver, table } = playing({ players: 2 });
    input.press({ control: 'key:ArrowLeft', time: 0 });
    expect(table().phase.heading).toBe(0);
    input.press({ control: 'key:Space', time: 300 });
    const { x } = table().phase.piece;
    driver.advanceTo(340);
    expect(table().phase).toMatchObject({ owner: 1, piece: { x: x - 1 } });
  });
});

describe('versus at one keyboard', () => {
  function duelling() {
    const timeline = startTimeline(rules, { versus: true });
    for (const seat of timeline.state.table.phase.turns) timeline.play(seat, { type: 'skip' });
    const match = new LocalMatch(rules, recordFor(timeline), { onError: vi.fn() });
    const live = liveFor(match);
    const drivers = match.seats.map((seat) => new InputRecorder(live, seat));
    stops.push(live.connect(), listenForPieces(drivers, match.seats));
    for (const driver of drivers) driver.start(0);
    return { match, live, drivers };
  }

  it('gives each half of it a board', () => {
    const { live } = duelling();
    const [{ x }] = live.view.phase.boards.map(({ piece }) => piece);
    for (const control of ['key:KeyA', 'key:ArrowRight']) input.press({ control, time: 0 });
    expect(live.view.phase.boards.map(({ piece }) => piece.x - x)).toEqual([-1, 1]);
  });

  it('slows a board that is far ahead, so that it still answers its keys', () => {
    const { live, drivers } = duelling();
    for (let tick = 1; tick <= 70; tick++) drivers[0].advanceTo(tick * TICK_MS + 1);
    expect(live.view.phase.boards[0].tick).toBeGreaterThan(50);
    input.press({ control: 'key:Space', time: 70 * TICK_MS });
    expect(live.view.sides[0].stats.pieces).toBe(1);
  });

  it('logs a few entries a second, and they replay to what was shown', () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const { match, live, drivers } = duelling();
    for (let tick = 1; tick <= 1800; tick++) {
      for (const driver of drivers) driver.advanceTo(tick * TICK_MS + 1);
      vi.advanceTimersByTime(TICK_MS);
    }
    live.setRunning(false);
    expect(live.view.phase.boards.map(({ tick }) => tick)).toEqual([1800, 1800]);
    expect(match.record().moves.length).toBeLessThan(30 * 6);
    expect(replay(rules, match.record()).state.table).toEqual(live.view);
  });
});

describe('a gamepad', () => {
  it('hard-drops on up, but not on a diagonal', async () => {
    const { table } = playing();
    await padsShow({ down: [12, 14] });
    await padsShow({});
    expect(table().stats.pieces).toBe(0);
    await padsShow({ down: [12] });
    expect(table().stats.pieces).toBe(1);
  });

  it('ignores a stick inside the dead zone that was set', async () => {
    const { table } = playing();
    await padsShow({ axes: [0.3, 0] });
    expect(table().phase.heading).toBe(0);
    settings.update({ stickDeadZone: 0.2 });
    await padsShow({ axes: [0.3, 0] });
    settings.update({ stickDeadZone: settings.defaults.stickDeadZone });
    expect(table().phase.heading).toBe(1);
  });

  it('in a relay, plays only its own smith’s piece', async () => {
    const { table } = playing({ players: 2 });
    await padsShow({}, { down: [12] });
    expect(table().stats.pieces).toBe(0);
    await padsShow({ down: [12] }, {});
    await padsShow({}, { down: [12] });
    expect(table().stats.pieces).toBe(2);
  });
});
