// Bundled into a script that any browser can run, to replay records with no page around them.
import { hashOf } from '../../src/engine/core/hash';
import { Timeline } from '../../src/engine/core/timeline';

const games = Object.values(
  import.meta.glob('../../src/games/*/rules/rules.ts', { eager: true, import: 'rules' }),
);

globalThis.hashAfterReplaying = (record) => {
  const rules = games.find(({ id }) => id === record.game);
  const timeline = new Timeline(rules, record);
  for (const entry of record.moves) timeline.append(entry);
  return hashOf(timeline.state);
};
