import { useState } from 'react';
import type { ReactElement } from 'react';
import { counted } from '../../../../engine/core/text';
import { Button } from '../../../../ui/controls/Button';
import { Dialog } from '../../../../ui/controls/Dialog';
import { sayRefused } from '../../../../ui/feedback/notify';
import { SHAPES } from '../../rules/content/shapes';
import type { ShapeId } from '../../rules/content/shapes';
import { editionOf } from '../../rules/editions';
import type { Choice, Decision } from '../../rules/moves';
import { priceOf, repairPrice, retirePrice } from '../../rules/run/forge';
import type { Forge, PublicState } from '../../rules/state';
import { without } from '../../rules/well/bag';
import type { Card } from '../../rules/well/well';
import { useDecide } from '../live-context';
import { VoteStamp } from '../online/VoteStatus';
import { ChoiceCard } from '../parts/Card';
import { emblemArt, TONES, wareFace } from '../parts/faces';
import type { Face } from '../parts/faces';
import { Money } from '../parts/Money';
import { OddsStrip } from '../parts/Odds';
import { Page } from '../parts/Page';
import { ShapePicker } from '../parts/ShapePicker';
import css from '../styles/index.module.css';

interface Item {
  readonly face: Face;
  readonly price: number;
  /** Shown in place of the price when there is nothing to buy. */
  readonly bar: string | null;
  /** A function for an item that needs a shape. */
  readonly decision: Decision | ((shape: ShapeId) => Decision);
  readonly isVotedFor: (vote: Choice) => boolean;
  readonly bagAfter?: (shape: ShapeId) => Card[];
}

function itemsOf(table: PublicState, { stock }: Forge): Item[] {
  const edition = editionOf(table);
  const { scars, cards } = table.run;
  const service = { tag: 'Service', tone: TONES.service };
  const wares = stock.map(({ ware, isSold }, index): Item => ({
    face: wareFace(edition, ware),
    price: priceOf(table, ware),
    bar: isSold ? 'Sold' : null,
    isVotedFor: (vote) => vote.type === 'buy' && vote.ware === index,
    decision:
      ware.type === 'augment'
        ? (shape) => ({ type: 'buy', ware: index, shape })
        : { type: 'buy', ware: index },
  }));
  return [
    {
      face: {
        ...service,
        title: 'Repair',
        art: emblemArt('repair'),
        text: `Removes one scar. You have ${counted(scars, 'scar')}.`,
      },
      price: repairPrice(table),
      bar: scars === 0 ? 'No scars' : null,
      decision: { type: 'repair' },
      isVotedFor: ({ type }) => type === 'repair',
    },
    {
      face: {
        ...service,
        title: 'Retire',
        art: emblemArt('retire'),
        text: 'Melts a shape out of your bag. Dearer each time.',
      },
      price: retirePrice(table),
      bar: cards.length <= edition.tuning.minShapes ? `${edition.tuning.minShapes} must stay` : null,
      decision: (shape) => ({ type: 'retire', shape }),
      isVotedFor: ({ type }) => type === 'retire',
      bagAfter: (shape) => without(cards, shape),
    },
    ...wares,
  ];
}

function ShapeDialog({
  item,
  cards,
  onClose,
}: {
  item: Item;
  cards: readonly Card[];
  onClose: () => void;
}): ReactElement {
  const decide = useDecide();
  const [shape, setShape] = useState<ShapeId | null>(null);
  const { face, price, decision, bagAfter } = item;

  function confirm(): void {
    if (shape && typeof decision === 'function') decide(decision(shape));
    onClose();
  }
  const footer = (
    <Button look="primary" disabled={!shape} onClick={confirm}>
      {shape ? `${face.title} ${SHAPES[shape].name} for $${price}` : 'Pick a shape'}
    </Button>
  );
  return (
    <Dialog title={face.title} width="medium" footer={footer} onClose={onClose}>
      <div className="grid gap-3">
        <p className="text-muted">{face.text}</p>
        <ShapePicker
          cards={bagAfter ? cards : cards.filter(({ augment }) => !augment)}
          picked={shape}
          onPick={setShape}
        />
        {bagAfter && <OddsStrip before={cards} after={shape ? bagAfter(shape) : cards} />}
      </div>
    </Dialog>
  );
}

export function ForgeScreen({ table, forge }: { table: PublicState; forge: Forge }): ReactElement {
  const decide = useDecide();
  const [selected, select] = useState<number | null>(null);
  const [pending, setPending] = useState<Item | null>(null);
  const { money, cards } = table.run;
  const items = itemsOf(table, forge);
  const chosen = selected === null ? undefined : items[selected];

  function order(item: Item): void {
    if (item.bar) sayRefused(`${item.face.title}: ${item.bar.toLowerCase()}.`);
    else if (typeof item.decision !== 'function') decide(item.decision);
    else if (item.price > money) sayRefused(`That costs $${item.price}, and you have $${money}.`);
    else setPending(item);
  }

  const footer = (
    <>
      <Button onClick={() => decide({ type: 'skip' })}>Leave</Button>
      <Button
        look="primary"
        disabled={!chosen || chosen.bar !== null}
        onClick={() => chosen && order(chosen)}
      >
        {chosen ? (chosen.bar ?? `Buy ${chosen.face.title}`) : 'Pick a card'}
      </Button>
    </>
  );
  return (
    <Page
      title="The Forge"
      emblem="forge"
      note={
        <>
          You have <Money amount={money} /> to spend.
        </>
      }
      footer={footer}
    >
      <div role="group" aria-label="For sale" className={`${css.hand} ${css.forgeStock}`}>
        {items.map((item, index) => (
          <ChoiceCard
            key={item.face.title}
            face={item.face}
            footer={item.bar ?? <Money amount={item.price} isShort={item.price > money} />}
            isFaded={item.bar !== null || item.price > money}
            stamp={<VoteStamp isFor={item.isVotedFor} />}
            isSelected={index === selected}
            onSelect={() => select(index)}
            onConfirm={() => order(item)}
          />
        ))}
      </div>
      {pending && <ShapeDialog item={pending} cards={cards} onClose={() => setPending(null)} />}
    </Page>
  );
}
