import { range } from 'es-toolkit';
import { type ComponentProps, memo, type ReactElement, useEffect, useMemo, useRef } from 'react';
import { useState } from 'react';
import { note } from '../../../../engine/career/telemetry';
import { prefersReducedMotion } from '../../../../engine/storage/settings';
import { Button } from '../../../../ui/controls/Button';
import { Dialog } from '../../../../ui/controls/Dialog';
import type { Edition } from '../../rules/editions/edition';
import { activeEffectsOf } from '../../rules/scoring/active-effects';
import { isSingleBeaker } from '../../rules/setup';
import { sellPrice } from '../../rules/shop/shop';
import type { Held } from '../../rules/state';
import { keyOf } from '../../telemetry';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { usePourProgress, useRun } from '../use-run';
import { amountOf } from '../words';
import { Card } from './Card';
import { faceOfCatalyst } from './faces';
import { OP_CLASSES, Prose } from './Prose';
import { Tools } from './Tools';
import { useDragOrder } from './use-drag-order';

function storedIn(edition: Edition, { id, charge }: Held): string | undefined {
  const catalyst = edition.catalysts[id];
  return catalyst.stored?.(charge, catalyst.power ?? 0);
}

const JUMP_MS = 450;
const JUMP: Keyframe[] = [
  { easing: 'ease-out' },
  { offset: 0.35, easing: 'ease-out', transform: 'translateY(-0.6rem) rotate(-9deg) scale(1.4)' },
  { offset: 0.7, easing: 'ease-out', transform: 'rotate(5deg) scale(0.96)' },
];

const SlotWords = memo(function SlotWords(words: {
  name: string;
  stored?: string;
  text: string;
}): ReactElement {
  return (
    <span className={css.slotWords}>
      <strong>
        {words.name} {words.stored && <Prose text={words.stored} />}
      </strong>
      <span>
        <Prose text={words.text} />
      </span>
    </span>
  );
});

function Slot({
  held,
  isSilenced,
  ...buttonProps
}: ComponentProps<'button'> & { held: Held; isSilenced: boolean }): ReactElement {
  const edition = useEdition();
  const { name, text, picture, tone } = useMemo(() => faceOfCatalyst(edition, held.id), [edition, held.id]);
  const jumps = usePourProgress((act) => (act.entry ? act.jumps[held.id] : undefined));
  const step = usePourProgress(({ entry, steps }) =>
    entry?.tally.steps
      .slice(0, steps)
      .findLast(({ source }) => source.kind === 'catalyst' && source.id === held.id),
  );
  const frame = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    if (jumps && !prefersReducedMotion()) frame.current?.animate(JUMP, JUMP_MS);
  }, [jumps]);
  return (
    <button
      type="button"
      aria-label={name}
      data-tone={tone}
      data-silenced={isSilenced || undefined}
      data-has-jumped={jumps ? '' : undefined}
      className={css.shelfPlace}
      {...buttonProps}
    >
      <span ref={frame} className={css.cardPicture}>
        {picture}
      </span>
      <SlotWords
        name={name}
        stored={storedIn(edition, held)}
        text={isSilenced ? 'Silenced by the boss.' : text}
      />
      {step && (
        <span key={step.op} className={`${css.slotGain} ${OP_CLASSES[step.op]}`}>
          {amountOf(step)}
        </span>
      )}
    </button>
  );
}

/** The catalysts. Each can be dragged to another place, and opens its card, from which it can be moved or sold. */
export const Shelf = memo(function Shelf(toolProps: ComponentProps<typeof Tools>): ReactElement {
  const edition = useEdition();
  const { match, table, act, canAct } = useRun();
  const [openId, setOpen] = useState<Held['id'] | null>(null);
  const { catalysts } = table.run;
  const { silenced } = activeEffectsOf(table).terms;
  const slots = isSingleBeaker(table.setup) ? catalysts.length : activeEffectsOf(table).terms.slots;
  const open = catalysts.findIndex(({ id }) => id === openId);
  const opened = catalysts[open];

  const canMove =
    canAct && edition.tuning.allowsReordering && catalysts.length > 1 && table.phase.kind !== 'over';
  const canSell = canAct && (table.phase.kind === 'shop' || table.phase.kind === 'encounter');
  const dragProps = useDragOrder((from, to) => act({ type: 'reorder', from, to }));

  function move(from: number, to: number): void {
    if (!catalysts[to]) return;
    act({ type: 'reorder', from, to });
  }

  function read({ id }: Held): void {
    note('pour-decisions', match.info.id, { type: 'tooltip', object: keyOf({ kind: 'catalyst', id }) });
    setOpen(id);
  }

  function sell(catalyst: number): void {
    setOpen(null);
    act({ type: 'sell', catalyst });
  }

  return (
    <section aria-label="Catalysts" className={css.catalysts}>
      {slots > 0 && (
        <h3>
          Catalysts{' '}
          <span className="font-sans">
            {catalysts.length}/{slots}
          </span>
        </h3>
      )}
      {catalysts.map((held, place) => (
        <Slot
          key={held.id}
          held={held}
          isSilenced={place < silenced}
          {...(canMove && dragProps(place))}
          onClick={() => read(held)}
        />
      ))}
      {range(Math.max(0, slots - catalysts.length)).map((slot) => (
        <span key={slot} className={css.slotEmpty} />
      ))}
      <Tools {...toolProps} />
      {opened && (
        <Dialog
          title={canMove ? `Catalyst ${open + 1} of ${catalysts.length}` : 'Catalyst'}
          onClose={() => setOpen(null)}
          footer={
            (canMove || canSell) && (
              <>
                {canMove && (
                  <>
                    <Button aria-disabled={open === 0} onClick={() => move(open, open - 1)}>
                      Move earlier
                    </Button>
                    <Button
                      aria-disabled={open === catalysts.length - 1}
                      onClick={() => move(open, open + 1)}
                    >
                      Move later
                    </Button>
                  </>
                )}
                {canSell && <Button onClick={() => sell(open)}>Sell for ${sellPrice(opened)}</Button>}
              </>
            )
          }
        >
          <Card
            face={faceOfCatalyst(edition, opened.id)}
            note={storedIn(edition, opened) && `Now ${storedIn(edition, opened)}`}
          />
        </Dialog>
      )}
    </section>
  );
});
