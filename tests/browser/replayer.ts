// Bundled into a script that any browser can run, to replay records with no page around them.
import { hashOf } from '../../src/engine/core/hash';
import { Timeline } from '../../src/engine/core/timeline';
import { rules as harvestHallow } from '../../src/games/harvest-hallow/rules/rules';
import { rules as pourDecisions } from '../../src/games/pour-decisions/rules/rules';
import { rules as royalShowdown } from '../../src/games/royal-showdown/rules/rules';
import { rules as stacks } from '../../src/games/stacks/rules/rules';
import { rules as stacksmith } from '../../src/games/stacksmith/rules/rules';

const GAMES = [stacks, stacksmith, royalShowdown, harvestHallow, pourDecisions];

globalThis.hashAfterReplaying = (record) => {
  const rules = GAMES.find(({ id }) => id === record.game);
  const timeline = new Timeline(rules, record);
  for (const entry of record.moves) timeline.append(entry);
  return hashOf(timeline.state);
};
