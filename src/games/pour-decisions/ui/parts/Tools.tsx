import { useState, type ReactElement } from 'react';
import { Button } from '../../../../ui/controls/Button';
import { Dialog } from '../../../../ui/controls/Dialog';
import { toolsOf } from '../../rules/tools';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';
import { useRun } from '../use-run';
import { Card } from './Card';
import { faceOfTool } from './faces';
interface Props {
  /** In a round: the slot whose tool is in hand, and what a press does. Elsewhere a press opens the tool's card. */
  readonly armedSlot?: number;
  readonly onToggle?: (slot: number) => void;
}

/** The tools that are held, at the end of the shelf. */
export function Tools({ armedSlot, onToggle }: Props): ReactElement | null {
  const edition = useEdition();
  const { table, act, canAct } = useRun();
  const [open, setOpen] = useState<number | null>(null);
  const tools = toolsOf(table.run);
  const opened = open === null ? undefined : tools[open];
  if (tools.length === 0) return null;

  function sell(slot: number): void {
    setOpen(null);
    act({ type: 'sellTool', slot });
  }

  return (
    <div role="group" aria-label="Tools" className={css.tools}>
      {tools.map((id, slot) => {
        const { name, text, picture } = faceOfTool(edition, id);
        return (
          <button
            key={`${slot} ${id}`}
            type="button"
            data-tool
            title={text}
            aria-label={`${name}. ${text}`}
            aria-pressed={onToggle && slot === armedSlot}
            onClick={() => (onToggle ?? setOpen)(slot)}
          >
            {picture}
            <strong>{name}</strong>
          </button>
        );
      })}
      {opened && open !== null && (
        <Dialog
          title="Tool"
          onClose={() => setOpen(null)}
          footer={
            canAct &&
            table.phase.kind === 'shop' && (
              <Button onClick={() => sell(open)}>Sell for ${edition.tuning.toolResale}</Button>
            )
          }
        >
          <Card
            face={faceOfTool(edition, opened)}
            note="Take it up in a round, and it goes with your next pour."
          />
        </Dialog>
      )}
    </div>
  );
}
