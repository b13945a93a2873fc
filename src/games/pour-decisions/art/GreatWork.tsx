import { range } from 'es-toolkit';
import type { ReactElement } from 'react';
import { itemAt } from '../../../engine/core/arrays';
import type { MaterialId } from '../rules/content/materials';
import css from '../ui/styles/victory.module.css';
import { Bottle } from './Bottle';
import { PAINTS } from './palette';
import { type Drawing, Inked } from './Picture';
import { cloud, drop, flame, spark } from './pictures/motifs';

const RAYS = 20;
const DROPS = 26;
const DROP_PAINTS = ['yellow', 'red', 'teal', 'violet', 'orange', 'blue', 'lime'];
const VIALS: readonly MaterialId[] = ['fire', 'water', 'seed', 'acid', 'frost', 'lava'];

const FLASK: Drawing = [
  `paper ${cloud(72, 47, 15)}${cloud(91, 46, 14)}`,
  'ice M74 48h12v12a19 19 0 1 1-12 0z',
  'yellow M62 72q9-4 18 0t18 0a19 19 0 1 1-36 0z',
  '*brass M97 80a17.5 17.5 0 0 1-28 12q22 2 28-12z',
  '-paper M66 77q0 8 5 12',
  'paper o78,81,2.5 o86,77,1.5 o83,65,1.8 o79,56,1.3',
  'ice b71,45,18,4',
];

const STONE: Drawing = [
  'red M70 9h20l9 12-19 21-19-21z',
  '*pink M71 10l3 10H63zM80 38l-5-16h10z',
  '-ink M61 21h38M70 9l4 12 6 21 6-21 4-12M74 21l6-12 6 12',
  `yellow ${spark(99, 17, 14)}${spark(59, 36, 10)}`,
];

const BENCH: Drawing = [
  'wood M3 97h154l-3 6H6z',
  `orange ${flame(73, 100, 8)}${flame(87, 100, 8)}${flame(80, 101, 11)}`,
];

/** Drops and sparks that fly from the flask's mouth, and come to rest in an arch around the stone. */
function Spray(): ReactElement {
  return (
    <g transform="translate(80 46)">
      {range(DROPS).map((index) => {
        const angle = -102 + (204 * index) / (DROPS - 1);
        const reach = (44 + ((index * 7) % 5) * 7) * (0.62 + Math.abs(angle) / 230);
        const shape = index % 3 === 0 ? spark(0, -reach, 8) : drop(0, -reach, -6);
        return (
          <g key={index} transform={`rotate(${angle})`}>
            <g className={css.drop} style={{ animationDelay: `${500 + ((index * 5) % 9) * 70}ms` }}>
              <Inked drawing={[`${itemAt(DROP_PAINTS, index % DROP_PAINTS.length)} ${shape}`]} />
            </g>
          </g>
        );
      })}
    </g>
  );
}

/** The victory's picture: the stone rises from a flask of gold, between two rows of vials. */
export function GreatWork(): ReactElement {
  return (
    <svg aria-hidden viewBox="0 -10 160 115" className={css.greatWork}>
      <radialGradient id="pour-radiance" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="84">
        <stop stopColor={PAINTS.yellow} />
        <stop offset="1" stopColor={PAINTS.orange} stopOpacity="0" />
      </radialGradient>
      <g transform="translate(80 40)" fill="url(#pour-radiance)">
        <g className={css.rays}>
          <circle r="84" opacity="0.45" />
          {range(RAYS).map((ray) => (
            <path key={ray} d="M0 0L-7-84h14z" transform={`rotate(${(360 * ray) / RAYS})`} />
          ))}
        </g>
      </g>
      <Spray />
      {VIALS.map((material, place) => (
        <g key={material} transform={`translate(${place * 16 + (place < 3 ? 3 : 55)} 76) scale(0.46)`}>
          <g className={css.vial} style={{ animationDelay: `${900 + place * 90}ms` }}>
            <Bottle vial={{ material }} />
          </g>
        </g>
      ))}
      <Inked drawing={FLASK} />
      <Inked drawing={BENCH} />
      <g className={css.stone}>
        <Inked drawing={STONE} />
      </g>
    </svg>
  );
}
