import { Bell, Check, Hammer, Hourglass, Soup } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { keysOf } from '../../../engine/core/arrays';
import { Choice } from '../../../ui/controls/Choice';
import { EARLY_IDS, LATE_IDS } from '../rules/content/buildings';
import { BUILDING_KINDS } from '../rules/content/cards';

import { EVENT_IDS, EVENTS } from '../rules/content/events';
import { GOAL_IDS } from '../rules/content/goals';
import { LANDMARK_IDS, LANDMARKS } from '../rules/content/places';
import { GOOD_NAMES, GOODS } from '../rules/goods';
import type { Good } from '../rules/goods';
import { COINS_PER_MISSING_GOOD, FIRST_LATE_ROUND, MIN_PLAYERS, ROW_TURNOVER } from '../rules/tuning';
import { CardText } from './Amounts';

import { GoodIcon } from './art/GoodIcon';
import { Picture } from './art/Picture';
import { BuildingEntry } from './BuildingEntry';
import { explainKind, KindTag } from './kinds';
import { GoalEntry } from './GoalDialog';
import { ClanGallery, RulesInBrief } from './RulesInBrief';

const USES: Readonly<Record<Good, string>> = {
  food: 'Pays for feasts, and for a few buildings.',
  wood: 'Goes into most buildings, and fuels Workshops.',
  stone: 'Goes into the sturdiest buildings, and the Pottery.',
  herbs: 'Go into buildings. At a feast, each stands in for a missing Food.',
  coins: `Buy goods at the market. When you build, ${COINS_PER_MISSING_GOOD} Coins stand in for any good you lack.`,
};

const SIGNS = [
  { Icon: Hammer, text: 'A worker can build here. A discount or a surcharge stands beside it.' },
  {
    Icon: Check,
    text: `You can pay for this building, perhaps with ${COINS_PER_MISSING_GOOD} Coins for each good shown in red.`,
  },
  { Icon: Hourglass, text: 'This building leaves the row when the round ends.' },
  {
    Icon: Soup,
    text: 'What a clan will have for the next feast, out of what it owes. Herbs and coming harvests count.',
  },
  { Icon: Bell, text: 'This clan opens the next round.' },
];

const ROUND = [
  'The event is resolved and the piles grow. The next event is shown as a forecast.',
  'From the clan with the bell, take turns placing one worker until all are out.',
  'Farms give their harvest, and Workshops may run.',
  'After rounds 2, 4 and 6 comes the feast.',
  `The ${ROW_TURNOVER} oldest buildings, marked with an hourglass, leave the row. From round ${FIRST_LATE_ROUND} it refills with late ones.`,
];

function Entries({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="mt-4">
      <h3 className="heading mb-1.5">{title}</h3>
      <ul className="flex flex-col gap-1.5 text-sm leading-snug *:flex *:items-center *:gap-2.5 *:rounded-xl *:bg-page *:p-2">
        {children}
      </ul>
    </section>
  );
}

function Entry({ art, name, text }: { art: ReactNode; name?: string; text: string }): ReactElement {
  return (
    <li>
      {art}
      <span>
        {name && <b className="block font-display text-base font-bold">{name}</b>}
        <CardText text={text} />
      </span>
    </li>
  );
}

function Rules(): ReactElement {
  return (
    <>
      <RulesInBrief className="mt-2 gap-1.5! *:rounded-xl *:bg-page" />
      <Entries title="Each round">
        {ROUND.map((text, index) => (
          <Entry
            key={text}
            art={<b className="w-5 shrink-0 text-center font-display text-xl">{index + 1}</b>}
            text={text}
          />
        ))}
      </Entries>
      <Entries title="Signs on the table">
        {SIGNS.map(({ Icon, text }) => (
          <Entry key={text} art={<Icon className="size-6 shrink-0" />} text={text} />
        ))}
      </Entries>
      <Entries title="Goods">
        {GOODS.map((good) => (
          <Entry
            key={good}
            art={<GoodIcon good={good} isDecoration className="size-9" />}
            name={GOOD_NAMES[good]}
            text={USES[good]}
          />
        ))}
      </Entries>
      <Entries title="Kinds of building">
        {BUILDING_KINDS.map((kind) => (
          <Entry
            key={kind}
            art={
              <span className="w-24 shrink-0">
                <KindTag kind={kind} />
              </span>
            }
            text={explainKind(kind)}
          />
        ))}
      </Entries>
      <p className="mt-4 text-sm">
        Later seats start with more Coins. A tie goes to the clan with more buildings, then to the one with
        more goods left, and is otherwise shared.
      </p>
      <p className="mt-2 text-sm">Drag to turn the village, and pinch or use the wheel to zoom.</p>
    </>
  );
}

function Places(): ReactElement {
  return (
    <Entries title="Each takes one worker a round">
      {LANDMARK_IDS.map((id) => {
        const { name, text, from } = LANDMARKS[id];
        return (
          <Entry
            key={id}
            art={<Picture of={id} className="size-16" />}
            name={name}
            text={from > MIN_PLAYERS ? `${text} Needs ${from} clans.` : text}
          />
        );
      })}
    </Entries>
  );
}

function Buildings(): ReactElement {
  return (
    <>
      <Entries title="Early buildings">
        {EARLY_IDS.map((id) => (
          <li key={id} className="*:grow">
            <BuildingEntry id={id} />
          </li>
        ))}
      </Entries>
      <Entries title="Late buildings">
        {LATE_IDS.map((id) => (
          <li key={id} className="*:grow">
            <BuildingEntry id={id} />
          </li>
        ))}
      </Entries>
    </>
  );
}

function Events(): ReactElement {
  return (
    <Entries title="One opens each round">
      {EVENT_IDS.map((id) => (
        <Entry
          key={id}
          art={<Picture of={id} className="size-16" />}
          name={EVENTS[id].name}
          text={EVENTS[id].text}
        />
      ))}
    </Entries>
  );
}

function Clans(): ReactElement {
  return (
    <>
      <ClanGallery className="mt-2 gap-1.5! *:rounded-xl *:bg-page" />
      <Entries title="Secret goals: keep one of two">
        {GOAL_IDS.map((id) => (
          <li key={id}>
            <GoalEntry id={id} />
          </li>
        ))}
      </Entries>
    </>
  );
}

const CHAPTERS = { Rules, Places, Buildings, Events, Clans };

/** The rule book. Its lists are drawn from the cards themselves. */
export function Help(): ReactElement {
  const [chapter, setChapter] = useState<keyof typeof CHAPTERS>('Rules');
  const Chapter = CHAPTERS[chapter];
  return (
    <>
      <Choice
        label="Chapter"
        hideLabel
        value={chapter}
        options={keysOf(CHAPTERS).map((value) => ({ value, label: value }))}
        onChange={setChapter}
      />
      <Chapter />
    </>
  );
}
