import type { ReactElement } from 'react';
import { counted } from '../../../../engine/core/text';
import { ShapeArt } from '../../art/ShapeArt';
import { SHAPES } from '../../rules/content/shapes';
import { depthOf, hazardOf, ruleOf, sceneOf } from '../../rules/fight/pressure';
import { useFight } from '../live-context';
import css from '../styles/index.module.css';
/** How the enemy's own rule and the biome's hazard stand. */
export function RulePanel(): ReactElement | null {
  const { rule, hint, shape, hazard, hazardIn } = useFight(({ table, fight }) => {
    const own = ruleOf(table, fight);
    return {
      rule: own,
      hint: own?.hint(sceneOf(fight)),
      shape: own?.shape?.(sceneOf(fight)),
      hazard: hazardOf(table, fight.enemy, depthOf(table))?.name,
      hazardIn: fight.hazardIn,
    };
  });
  if (!rule) return null;
  return (
    <div role="group" aria-label="Enemy’s rule" className={`${css.rule} ${css.plate}`}>
      <b>
        {hint}
        {shape && (
          <>
            <span className="sr-only">: {SHAPES[shape].name}</span>
            <ShapeArt shape={shape} className={css.ruleShape} />
          </>
        )}
      </b>
      {hazard && (
        <span>
          {hazard}: {counted(hazardIn ?? 0, 'piece')}
        </span>
      )}
      <p>
        {rule.name}. {rule.text}
      </p>
    </div>
  );
}
