import { range } from 'es-toolkit';
import type { ReactElement } from 'react';
import { Emblem } from '../../art/Emblem';
import { ShapeArt } from '../../art/ShapeArt';
import { SHAPES } from '../../rules/content/shapes';
import { purseOf } from '../../rules/fight/pressure';
import { shareOf } from '../../rules/well/bag';
import { useFight } from '../live-context';
import { GearRow } from '../parts/GearRow';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { percent, weightText } from '../words';

function Odds(): ReactElement {
  const { cards, bag } = useFight(({ table, fight }) => ({ cards: table.run.cards, bag: fight.bag }));
  return (
    <div className={`${css.bagOdds} ${css.plate}`}>
      <h2 className={css.caption}>
        <span>Next draw:</span> {bag.left.length > 0 ? `${bag.left.length} in bag` : 'new bag'}
      </h2>
      <ul aria-label="Odds">
        {cards.map(({ shape, halves, augment }) => {
          const left = bag.left.filter((other) => other === shape).length;
          const odds = bag.left.length > 0 ? left / bag.left.length : shareOf(cards, shape);
          return (
            <li key={shape} className={odds === 0 ? '[&>svg]:opacity-30' : ''}>
              <span className="sr-only">
                {SHAPES[shape].name}, {left} left,
              </span>
              <ShapeArt shape={shape} className={css.bagShape} />
              <span className={css.bagWeight}>
                ×{weightText(halves)}
                {augment && <Emblem id={augment} className="size-[1.2em]" />}
              </span>
              <span className={css.bagPips}>
                {range(left).map((pip) => (
                  <i key={pip} />
                ))}
              </span>
              <span className={css.bagShare}>{odds > 0 ? percent(odds) : '–'}</span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** What a win would bring at this moment. */
function Stakes(): ReactElement {
  const edition = useEdition();
  const { curses, speed, scars } = useFight(({ table, fight }) => {
    const { ticks: _ticks, ...purse } = purseOf(table, fight);
    return purse;
  });
  return (
    <div className={`${css.stakes} ${css.plate}`}>
      <h2 className={css.caption}>
        Prize<span> if you win now</span>
      </h2>
      <dl>
        <dt>Speed</dt>
        <dd>${speed}</dd>
        <dt>
          Curses{' '}
          <span>
            {curses / edition.tuning.curseBonus.each}/{edition.tuning.curseBonus.most}
          </span>
        </dt>
        <dd>${curses}</dd>
        <dt>Scars</dt>
        <dd className={scars > 0 ? 'text-danger!' : ''}>{scars > 0 ? `+${scars}` : 0}</dd>
      </dl>
    </div>
  );
}

export function BagPanel(): ReactElement {
  const { run, isShort } = useFight(({ table }) => ({ run: table.run, isShort: table.setup.short }));
  return (
    <section className={css.bag}>
      <Odds />
      {!isShort && <Stakes />}
      <GearRow run={run} className={css.gear} />
    </section>
  );
}
