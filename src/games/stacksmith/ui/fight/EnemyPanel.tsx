import { range } from 'es-toolkit';
import type { ReactElement } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import { groupDigits } from '../../../../engine/core/text';
import { figureOf } from '../../art/figures';
import type { Mood } from '../../art/Portrait';
import { Portrait } from '../../art/Portrait';
import { depthOf, furyOf, healthOf, SHORT_GAME_HEALTH } from '../../rules/fight/pressure';
import type { GameEvent } from '../../rules/game';
import { ticksIn } from '../../rules/well/time';
import { WARNING_TICKS } from '../../scene/board-scene';
import type { FightView } from '../live-context';
import { useFight, useLivePlay } from '../live-context';
import { Deck } from '../parts/Deck';
import css from '../styles/index.module.css';
import { secondsLeftOf } from '../time-limit';
import { useEdition } from '../use-edition';
import { Incantation } from '../well/Incantation';
import type { Jolt } from '../well/use-jolt';
import { useJolt } from '../well/use-jolt';
import { useLatest } from '../well/use-latest';
import { clockText } from '../words';
import { RulePanel } from './RulePanel';

const WOUND_MS = 900;

function joltFoe(event: GameEvent): Jolt | null {
  if (event.type === 'cursed' || event.type === 'staged') {
    return {
      ms: 420,
      frames: [
        { scale: 1.2, translate: '-8% 0' },
        { scale: 1, translate: '0 0' },
      ],
    };
  }
  const damage = damageOf(event);
  if (damage === null) return null;
  const force = Math.min(4 + damage / 8, 14);
  const struck = { translate: `${force}% 0`, rotate: `${force / 2}deg`, filter: 'brightness(1.7)' };
  return { ms: 380, frames: [struck, { translate: '0 0', rotate: '0deg', filter: 'brightness(1)' }] };
}

function moodOf({ table, fight: { incantation, tick }, ending }: FightView): Mood {
  if (ending === 'won') return table.setup.short ? 'idle' : 'fallen';
  return ending === 'lost' || incantation.landsAt - tick <= WARNING_TICKS ? 'winding' : 'idle';
}

function damageOf(event: GameEvent): number | null {
  if (event.type === 'struck') return event.damage || null;
  return (event.type === 'locked' && event.blow.damage) || null;
}

/** A hammer blow's flash, where it strikes. */
function Wound(): ReactElement | null {
  const wound = useLatest(damageOf, WOUND_MS);
  return (
    wound && (
      <p key={wound.key} aria-hidden className={css.foeWound}>
        −{wound.value}
      </p>
    )
  );
}

/** A gem for each of a boss's lives, which goes dark as it is spent. */
function Phases({ stage, count }: { stage: number; count: number }): ReactElement {
  return (
    <span role="img" aria-label={`Phase ${stage + 1} of ${count}`} className={css.foePhases}>
      {range(count).map((index) => (
        <i key={index} data-spent={index >= count - stage} />
      ))}
    </span>
  );
}

/** The short game's enemy cannot fall, so its bar is the time left. */
function Stopwatch(): ReactElement {
  const edition = useEdition();
  const { seconds } = edition.tuning.short;
  const { enemy, damage, left } = useFight(({ table, fight }) => ({
    enemy: fight.enemy,
    damage: SHORT_GAME_HEALTH - fight.health,
    left: secondsLeftOf(table),
  }));
  return (
    <div className={css.foeHealth}>
      <h2 className={css.engraved}>{edition.enemies[enemy].name}</h2>
      <p className={`${css.foeFury} text-[1.3em]! font-extrabold text-accent!`}>
        {groupDigits(damage)} damage
      </p>
      <div role="timer" className={css.foeBar}>
        <div className="bg-[#2f6f9c]" style={{ scale: `${left / seconds} 1` }} />
        <span>{clockText(ticksIn(left))} left</span>
      </div>
    </div>
  );
}

function Health(): ReactElement {
  const edition = useEdition();
  const { enemy, stage, health, most, fury } = useFight(({ table, fight }) => ({
    enemy: fight.enemy,
    stage: fight.stage,
    health: fight.health,
    most: healthOf(table, fight.enemy, depthOf(table)),
    fury: furyOf(table, fight),
  }));
  const { name, decks } = edition.enemies[enemy];
  const fill = { scale: `${health / most} 1` };
  return (
    <div className={css.foeHealth}>
      <h2 className={css.engraved}>{name}</h2>
      <p className={css.foeFury}>
        {decks.length > 1 && <Phases stage={stage} count={decks.length} />}
        {fury > 0 && `Fury ${fury}`}
      </p>
      <div
        role="meter"
        aria-label="Health"
        aria-valuemin={0}
        aria-valuemax={most}
        aria-valuenow={health}
        data-coach="health"
        className={css.foeBar}
      >
        <div className={css.foeBarLost} style={fill} />
        <div className={css.foeBarLeft} style={fill} />
        <span>
          {health} / {most}
        </span>
      </div>
    </div>
  );
}

export function EnemyPanel({ isStill }: { isStill: boolean }): ReactElement {
  const edition = useEdition();
  const figure = useJolt(joltFoe);
  const isShort = useLivePlay().match.info.setup.short;
  const { enemy, stage, power, mood } = useFight((board) => ({
    enemy: board.fight.enemy,
    stage: board.fight.stage,
    power: board.fight.incantation.power,
    mood: moodOf(board),
  }));
  return (
    <section
      aria-label="Enemy"
      className={css.foe}
      data-rank={edition.enemies[enemy].rank}
      style={{ '--aura': figureOf(enemy, stage).aura, '--stage': stage }}
    >
      <div ref={figure} className={css.foeFigure}>
        <Portrait figure={enemy} stage={stage} mood={isStill ? 'still' : mood} className="size-full" />
      </div>
      <Wound />
      {isShort ? <Stopwatch /> : <Health />}
      <Incantation />
      <RulePanel />
      <div className={`${css.foeDeck} ${css.plate}`}>
        <h3 className={css.caption}>Curse deck</h3>
        <Deck curses={itemAt(edition.enemies[enemy].decks, stage)} power={power} />
      </div>
    </section>
  );
}
