import { range, sum, uniqBy } from 'es-toolkit';
import type { ReactElement } from 'react';
import { useState } from 'react';
import { itemAt } from '../../../../engine/core/arrays';
import { counted } from '../../../../engine/core/text';
import { Button } from '../../../../ui/controls/Button';
import { Choice } from '../../../../ui/controls/Choice';
import { Dialog } from '../../../../ui/controls/Dialog';
import { Section } from '../../../../ui/controls/Section';
import { ShapeArt } from '../../art/ShapeArt';
import { SHAPES } from '../../rules/content/shapes';
import { editionOf } from '../../rules/editions';
import { activeEffectsOf } from '../../rules/fight/active-effects';
import { abilityOf, depthOf } from '../../rules/fight/pressure';
import { nameOfBuild } from '../../rules/run/identity';
import type { PublicState, Run } from '../../rules/state';
import { SAMPLE_DRAWS, sampleOf, shareOf } from '../../rules/well/bag';
import type { Bag } from '../../rules/well/well';
import { usePublicState } from '../live-context';
import { Card } from '../parts/Card';
import { Deck } from '../parts/Deck';
import { Disclosure } from '../parts/Disclosure';
import { shapeFace } from '../parts/faces';
import { GearCards } from '../parts/GearCards';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { percent, weightText } from '../words';

const TABS = [
  { value: 'shapes', label: 'Shapes' },
  { value: 'sample', label: `${SAMPLE_DRAWS} draws` },
  { value: 'gear', label: 'Gear' },
] as const;

function Shapes({ run, bag }: { run: Run; bag: Bag | undefined }): ReactElement {
  const edition = useEdition();
  const { cards } = run;
  const total = weightText(sum(cards.map(({ halves }) => halves)));
  return (
    <>
      <p className="text-sm text-muted">
        Each refill deals every shape as many copies as its weight, shuffled; a half is carried to the next
        refill. The {activeEffectsOf(edition, run).traits.previews} pieces in the queue have already been
        drawn, and only a curse can come between them.
      </p>
      <ul className={css.cardList}>
        {cards.map(({ shape, halves, augment }) => {
          const left = bag ? `, ${bag.left.filter((other) => other === shape).length} left` : '';
          const face = shapeFace(edition, shape, `Weight ${weightText(halves)} of ${total}${left}`);
          const augmented = augment && {
            title: `${edition.augments[augment].name} ${face.title}`,
            text: `${face.text} ${edition.augments[augment].text}`,
          };
          return (
            <Card key={shape} face={{ ...face, ...augmented }} footer={percent(shareOf(cards, shape))} />
          );
        })}
      </ul>
    </>
  );
}

function Sample({ run: { cards } }: { run: Run }): ReactElement {
  const [number, setNumber] = useState(1);
  const sample = sampleOf(cards, number);
  return (
    <>
      <div className="flex items-center gap-3">
        <p className="grow text-sm text-muted">
          Sample {number}, in reading order. This bag always gives this sample, and it says nothing of your
          real draws.
        </p>
        <Button onClick={() => setNumber(number + 1)}>Another</Button>
      </div>
      <div
        role="img"
        aria-label={sample.map((shape) => SHAPES[shape].name).join(', ')}
        className="grid grid-cols-10 gap-1 rounded-xl bg-page p-2 md:grid-cols-20"
      >
        {sample.map((shape, index) => (
          <ShapeArt key={index} shape={shape} className="aspect-4/3 w-full" />
        ))}
      </div>
      <ul
        aria-label="Drawn, and expected"
        className="flex flex-wrap justify-center gap-x-4 gap-y-2 text-sm tabular-nums"
      >
        {cards.map(({ shape }) => (
          <li key={shape} className="grid justify-items-center">
            <span className="sr-only">{SHAPES[shape].name}</span>
            <ShapeArt shape={shape} className="h-7 w-12" />
            <b className="font-extrabold">{sample.filter((other) => other === shape).length} drawn</b>
            <span className="text-muted">{percent(shareOf(cards, shape))}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

function Build({ run, hasSecondChance }: { run: Run; hasSecondChance: boolean }): ReactElement {
  const edition = useEdition();
  const { relics, upgrades, scars } = run;
  return (
    <p className="text-sm text-muted">
      Your build: {nameOfBuild(edition, run)}. You have {counted(relics.length, 'relic')},{' '}
      {counted(upgrades.length, 'upgrade')} and {counted(scars, 'scar')}.{' '}
      {hasSecondChance ? 'Your first defeat will not end the run.' : 'The next defeat ends the run.'}
    </p>
  );
}

/** The smiths' abilities, and the rules of the run's tier. */
function Standing({ table }: { table: PublicState }): ReactElement {
  const abilities = range(table.run.smiths?.length ?? 0).flatMap((seat) => abilityOf(table, seat) ?? []);
  const lines = [
    ...abilities.map(({ name, lines: count, text }) => ({ name: `${name}, every ${count} lines`, text })),
    ...editionOf(table).tiers.slice(0, table.run.tier ?? 0),
  ];
  return (
    <ul className={`${css.disclosure} empty:hidden`}>
      {uniqBy(lines, ({ name }) => name).map(({ name, text }) => (
        <li key={name}>
          <b>{name}.</b> {text}
        </li>
      ))}
    </ul>
  );
}

export function BagDialog({ onClose }: { onClose: () => void }): ReactElement {
  const edition = useEdition();
  const {
    table: shown,
    run,
    fight,
    hasSecondChance,
  } = usePublicState((table) => ({
    table,
    run: table.run,
    fight: table.phase.kind === 'fight' ? table.phase : undefined,
    hasSecondChance: table.checkpoint !== null,
  }));
  const [tab, setTab] = useState<(typeof TABS)[number]['value']>('shapes');
  const header = <Choice hideLabel label="Bag page" value={tab} options={TABS} onChange={setTab} />;
  return (
    <Dialog isReading title="Your bag" width="wide" header={header} onClose={onClose}>
      <div className="grid min-h-104 content-start gap-3">
        {tab === 'shapes' && <Shapes run={run} bag={fight?.bag} />}
        {tab === 'sample' && <Sample run={run} />}
        {tab === 'gear' && <GearCards run={run} />}
        {tab === 'gear' && <Standing table={shown} />}
        {tab === 'gear' && <Build run={run} hasSecondChance={hasSecondChance} />}
        {tab === 'gear' && fight && (
          <Section title={`${edition.enemies[fight.enemy].name}’s curses`}>
            <Disclosure table={shown} enemy={fight.enemy} depth={depthOf(shown)} />
            <Deck
              curses={itemAt(edition.enemies[fight.enemy].decks, fight.stage)}
              power={fight.incantation.power}
            />
          </Section>
        )}
      </div>
    </Dialog>
  );
}
