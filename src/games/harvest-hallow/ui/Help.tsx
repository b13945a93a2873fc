import { useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { Choice } from '../../../ui/controls/Choice';
import { EARLY_IDS, LATE_IDS } from '../rules/content/buildings';
import { BUILDING_KINDS, idsOf } from '../rules/content/cards';
import type { BuildingKind } from '../rules/content/cards';
import { EVENT_IDS, EVENTS } from '../rules/content/events';
import { GOAL_IDS } from '../rules/content/goals';
import { LANDMARK_IDS, LANDMARKS } from '../rules/content/places';
import { GOOD_NAMES, GOODS } from '../rules/goods';
import type { Good } from '../rules/goods';
import { COINS_PER_MISSING_GOOD, FIRST_LATE_ROUND, MIN_PLAYERS, ROW_TURNOVER } from '../rules/tuning';
import { CardText } from './Amounts';
import { EventIcon } from './art/EventIcon';
import { GoodIcon } from './art/GoodIcon';
import { Picture } from './art/Picture';
import { BuildingEntry, KindTag } from './BuildingCard';
import { GoalEntry } from './GoalDialog';
import { ClanGallery, RulesInBrief } from './RulesInBrief';

const USES: Readonly<Record<Good, string>> = {
  food: 'Pays for feasts, and for a few buildings.',
  wood: 'Goes into most buildings, and fuels Workshops.',
  stone: 'Goes into the sturdiest buildings, and the Pottery.',
  herbs: 'Go into buildings. At a feast, each stands in for a missing Food.',
  coins: `Buy goods at the market. When you build, ${COINS_PER_MISSING_GOOD} Coins stand in for any good you lack.`,
};

const KINDS: Readonly<Record<BuildingKind, string>> = {
  farm: 'Gives goods after every round.',
  guild: 'Makes building, gathering or feasting cheaper.',
  workshop: 'May turn goods into something better after every round.',
  venue: 'Becomes a place for everyone. Each visit pays you, your own too.',
  monument: 'Scores at the end.',
};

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
              <span className="w-20 shrink-0">
                <KindTag kind={kind} />
              </span>
            }
            text={KINDS[kind]}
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
          art={<EventIcon event={id} className="size-10" />}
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
        options={idsOf(CHAPTERS).map((value) => ({ value, label: value }))}
        onChange={setChapter}
      />
      <Chapter />
    </>
  );
}
