import type { ReactElement, ReactNode } from 'react';
import { keysOf } from '../../../../engine/core/arrays';
import { controlsOf } from '../../../../engine/input/actions';
import { deviceOf, nameOf } from '../../../../engine/input/controls';
import type { Drawing } from '../../art/Picture';
import { Picture } from '../../art/Picture';
import { BOSS_PICTURES, CATALYST_PICTURES, GOOD_PICTURES, TOOL_PICTURES } from '../../art/pictures';
import { MAX_TICKS } from '../../rules/sand/pour';
import { MIN_CELLS } from '../../rules/sand/reaction-log';
import { hasSetups } from '../../rules/scoring/setups';
import { benchActions } from '../actions';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';

function Topic({
  drawing,
  title,
  children,
}: {
  drawing: Drawing;
  title: string;
  children: ReactNode;
}): ReactElement {
  return (
    <section className="mb-3 flex gap-3">
      <Picture drawing={drawing} className="size-11 shrink-0" />
      <div>
        <h3 className="font-display text-lg font-extrabold">{title}</h3>
        <p className="text-sm">{children}</p>
      </div>
    </section>
  );
}

export function Help(): ReactElement {
  const edition = useEdition();
  const { pours, redraws, hand, slots, interestCap } = edition.terms;
  return (
    <>
      <Topic drawing={GOOD_PICTURES.vialPack} title="Reach the target">
        A round gives you a hand of {hand} vials, {pours} pours and {redraws} redraws. Miss its target and the
        run ends. What you pour stays in the beaker for the round, so oil or gunpowder laid now can be lit
        later.
      </Topic>
      <Topic drawing={CATALYST_PICTURES.protractor} title="Aim">
        With a mouse, point to aim, scroll or drag to tilt, and click to pour. With a finger, drag to aim and
        tap Pour. A tilted vial fans out and reaches under trays. The icons show{' '}
        {edition.terms.sightTicks < MAX_TICKS
          ? 'the first reactions. The Scope shows the rest.'
          : 'every reaction.'}
      </Topic>
      {hasSetups(edition) && (
        <Topic drawing={CATALYST_PICTURES.slowBurn} title="Lay it, then set it off">
          Whatever a pour leaves or makes is striped. A later pour gets{' '}
          <b className={css.opTimes}>×{edition.terms.setupTimes} mult</b> for each earlier pour that it sets
          off. Setups carry on: turn your sand to mud, sow the mud and burn the vines, and the fire counts all
          three.
        </Topic>
      )}
      <Topic drawing={CATALYST_PICTURES.dominoes} title="Score chips × mult">
        Each reaction of {MIN_CELLS} cells or more earns <b className={css.opChips}>chips</b>, and more cells
        add only a little. <b className={css.opMult}>Mult</b> starts at 1, and gains 1 for each further kind
        of reaction and each link of the longest chain. Burn, melt or eat through a divider, and two wells
        meet. Tap the sum to see its workings.
      </Topic>
      <Topic drawing={CATALYST_PICTURES.fatPurse} title="Shop">
        A round pays ${edition.tuning.fees[0]} to ${edition.tuning.fees.at(-1)}, $1 for each unused pour, and
        $1 for each ${edition.tuning.dollarsPerInterest} you hold, up to ${interestCap}. You have room for{' '}
        {slots} catalysts. <b className={css.opTimes}>×mult</b> comes last in the sum, and wins long runs.
      </Topic>
      {edition.pools.tools.length > 0 && (
        <Topic drawing={TOOL_PICTURES.drill} title="Tools">
          From the second experiment, shops sell tools. You can hold {edition.tuning.toolSlots}. Take one up
          from the shelf, choose where it works, and it goes with your next pour. Until you pour, you can put
          it back.
        </Topic>
      )}
      <Topic drawing={BOSS_PICTURES.hourglass} title="Eight experiments">
        Each has a Small, a Big and a Boss round, and brings new materials. The boss bends one rule, which you
        are told from the start.
      </Topic>
      <dl className="grid grid-cols-[1fr_auto] gap-x-4 text-sm">
        {keysOf(benchActions.actions).map((action) => (
          <div key={action} className="contents">
            <dt className="text-muted">{benchActions.actions[action].label}</dt>
            <dd>
              {controlsOf(benchActions, action)
                .filter((control) => deviceOf(control) === 'keyboard')
                .map(nameOf)
                .join(', ')}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
