import type { ReactElement } from 'react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { figureOf } from '../../art/figures';
import { SMITHS } from '../../art/ingots';
import { preferences } from '../../preferences';
import type { Edition } from '../../rules/editions/edition';
import { isRelay } from '../../rules/fight/fight-arena';
import type { FightView } from '../live-context';
import { useFight, useLivePlay } from '../live-context';
import { Waiting } from '../online/Waiting';
import css from '../styles/index.module.css';
import { Tutorial } from '../Tutorial';
import { useEdition } from '../use-edition';
import { BoardFrame } from '../well/BoardFrame';
import { Callouts } from '../well/Callouts';
import { Count } from '../well/Count';
import { GestureArea } from '../well/GestureArea';
import { Hold, Queue } from '../well/Queue';
import { TouchButtons } from '../well/TouchButtons';
import { useControls } from '../well/use-controls';
import { AbilityMeter } from './AbilityMeter';
import { BagPanel } from './BagPanel';
import { EnemyPanel } from './EnemyPanel';
import { Partners } from './Partners';
import { ReadyPanel } from './ReadyPanel';

/** The frame is brass, unless a smith's turn or a boss colours it. */
function rimOf(edition: Edition, { table, fight }: FightView): string | undefined {
  if (isRelay(table)) return SMITHS[fight.owner]?.colour;
  return edition.enemies[fight.enemy].rank === 'boss' ? figureOf(fight.enemy, fight.stage).aura : undefined;
}

export function FightScreen({ isPaused }: { isPaused: boolean }): ReactElement {
  const edition = useEdition();
  const { drivers, hasBegun, begin, isOn, count } = useControls(isPaused);
  const [driver] = drivers;
  const isShort = useLivePlay().match.info.setup.short;
  const [well, setWell] = useState<HTMLElement | null>(null);
  const rim = useFight((view) => rimOf(edition, view));
  // A boss's later phase changes the stack, which the player must see before going on.
  const isLaterPhase = useFight(({ fight }) => fight.stage > 0);
  const ready = !hasBegun && <ReadyPanel onBegin={begin} />;
  const hasButtons = useStore(preferences, ({ touchButtons }) => touchButtons) && driver !== undefined;

  return (
    <div className={css.fight} data-running={isOn && count === 0} data-buttons={hasButtons}>
      <div className={css.fightGrid}>
        <EnemyPanel isStill={isPaused} />
        <BoardFrame rim={rim} victory={isShort ? 'Time' : undefined} wellRef={setWell}>
          {hasBegun && <Waiting />}
          {!isLaterPhase && ready}
          <Count count={count} />
        </BoardFrame>
        {isLaterPhase && ready}
        <Queue />
        <Hold />
        <AbilityMeter driver={driver} />
        <BagPanel />
        <Partners />
        <Callouts />
        {hasButtons && <TouchButtons />}
        {hasBegun && <Tutorial className={css.fightCoach} />}
      </div>
      {isOn && well && driver && <GestureArea driver={driver} well={well} />}
    </div>
  );
}
