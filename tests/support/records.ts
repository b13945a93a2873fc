import { recordOf } from '../../src/engine/core/record';
import { parseSetup } from '../../src/engine/core/setup';
import { Timeline } from '../../src/engine/core/timeline';

export function startTimeline(rules, fields = {}, seed = 'a seed for tests') {
  return new Timeline(rules, { setup: parseSetup(rules, fields), seed, rulesVersion: rules.version });
}

export function recordFor(timeline, label = {}) {
  const seats = timeline.rules.seats(timeline.origin.setup);
  return recordOf(timeline, {
    id: 'test-record',
    revision: 0,
    title: 'A test',
    players: Array.from({ length: seats }, (_, seat) => ({ name: `Seat ${seat}` })),
    createdAt: '2026-01-01T00:00:00.000Z',
    updatedAt: '2026-01-01T00:00:00.000Z',
    idleMs: 0,
    ...label,
  });
}
