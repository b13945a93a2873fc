import { range } from 'es-toolkit';
import type { ReactElement } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import { FIGURES } from '../../art/figures';
import { Portrait } from '../../art/Portrait';
import type { Mood } from '../../art/Portrait';
import { depthOf, furyOf, healthOf } from '../../rules/fight/pressure';
import type { GameEvent } from '../../rules/game';
import { WARNING_TICKS } from '../../scene/board-scene';
import { useFight } from '../live-context';
import type { FightView } from '../live-context';
import { Deck } from '../parts/Deck';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { Incantation } from '../well/Incantation';
import { useJolt } from '../well/use-jolt';
import type { Jolt } from '../well/use-jolt';
import { useLatest } from '../well/use-latest';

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
  if (event.type !== 'locked' || event.blow.damage === 0) return null;
  const force = Math.min(4 + event.blow.damage / 8, 14);
  const struck = { translate: `${force}% 0`, rotate: `${force / 2}deg`, filter: 'brightness(1.7)' };
  return { ms: 380, frames: [struck, { translate: '0 0', rotate: '0deg', filter: 'brightness(1)' }] };
}

function moodOf({ fight: { incantation, tick }, ending }: FightView): Mood {
  if (ending === 'won') return 'fallen';
  return ending === 'lost' || incantation.landsAt - tick <= WARNING_TICKS ? 'winding' : 'idle';
}

function damageOf(event: GameEvent): number | null {
  return event.type === 'locked' && event.blow.damage > 0 ? event.blow.damage : null;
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
    <div className={css.foeHealth} data-coach="health">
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
      style={{ '--aura': FIGURES[enemy].aura, '--stage': stage }}
    >
      <div ref={figure} className={css.foeFigure}>
        <Portrait figure={enemy} mood={isStill ? 'still' : mood} className="size-full" />
      </div>
      <Wound />
      <Health />
      <Incantation />
      <div className={`${css.foeDeck} ${css.plate}`}>
        <h3 className={css.caption}>Curse deck</h3>
        <Deck curses={itemAt(edition.enemies[enemy].decks, stage)} power={power} />
      </div>
    </section>
  );
}
