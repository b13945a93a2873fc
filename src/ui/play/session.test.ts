import { describe, expect, it, vi } from 'vitest';
import { recordFor, startTimeline } from '../../../tests/support/records';
import { Rng } from '../../engine/core/rng';
import { LocalMatch } from '../../engine/match/local-match';
import { ReplayMatch } from '../../engine/match/replay-match';
import { importedSaves } from '../../engine/storage/saves';
import { rulebook } from '../../games/rulebook';
import { PlaySession } from './session';

describe.each(rulebook.map((game) => [game.rules.id, game]))('a session of %s', (_id, game) => {
  const { rules, bots } = game;
  const record = recordFor(startTimeline(rules));
  const [seat] = rules.waitingOn(record.state);
  const move = bots.greedy.choose({ view: rules.view(record.state, seat), seat, rng: Rng.from('a', 'bot') });

  it('shows a move as pending, and drops a second press until the first is answered', async () => {
    const match = new LocalMatch(rules, record, { onError: expect.unreachable });
    let answer;
    const submit = vi.spyOn(match, 'submit').mockReturnValue(new Promise((resolve) => (answer = resolve)));
    const session = new PlaySession(game, match);
    const first = session.submit(move);
    expect(await session.submit(move)).toBe(false);
    expect(session.store.getState()).toMatchObject({ isSending: true, pending: move });

    answer(null);
    expect(await first).toBe(true);
    expect(submit).toHaveBeenCalledExactlyOnceWith(seat, move);
    expect(session.store.getState()).toMatchObject({ isSending: false, pending: null });
    match.close();
  });

  it.each([
    ['played here', [], 1],
    ['imported', [record.id], 0],
  ])('records progress from a move only if its game was not imported: %s', async (_name, ids, calls) => {
    importedSaves.update({ ids });
    const match = new LocalMatch(rules, record, { onError: expect.unreachable });
    const recordProgress = vi.fn();
    const modeOf = vi.fn(() => null);
    const session = new PlaySession({ ...game, career: { ...game.career, modeOf }, recordProgress }, match);
    const disconnect = session.connect(expect.unreachable);
    expect(await session.submit(move)).toBe(true);
    expect(recordProgress).toHaveBeenCalledTimes(calls);
    expect(modeOf).toHaveBeenCalledTimes(calls);
    disconnect();
    match.close();
  });

  it('sends nothing from a screen that only watches', async () => {
    const match = new ReplayMatch(rules, record);
    const submit = vi.spyOn(match, 'submit');
    expect(await new PlaySession(game, match).submit(move)).toBe(false);
    expect(submit).not.toHaveBeenCalled();
  });
});
