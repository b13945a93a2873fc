import { useEffect, useRef, useState } from 'react';
import type { ReactElement } from 'react';
import { menuActions } from '../../../../engine/input/actions';
import { useActions } from '../../../../engine/input/use-actions';
import { Button } from '../../../../ui/controls/Button';

/** The answer appears under the finger that asked, so a double tap must not give it. */
const GUARD_MS = 400;

interface Props {
  readonly text: string;
  readonly yes: string;
  readonly no: string;
  readonly onYes: () => void;
  readonly onNo: () => void;
}

/** Asked beside the board and not over it, so that the position and the clocks stay in sight. */
export function Question({ text, yes, no, onYes, onNo }: Props): ReactElement {
  const safeAnswer = useRef<HTMLButtonElement>(null);
  const [isGuarded, setGuarded] = useState(true);
  useEffect(() => {
    safeAnswer.current?.focus();
    const timer = setTimeout(() => setGuarded(false), GUARD_MS);
    return () => clearTimeout(timer);
  }, []);
  useActions(menuActions, { cancel: ({ control }) => !control.startsWith('mouse:') && onNo() });
  return (
    <div
      role="group"
      aria-label={text}
      className="flex min-h-12 animate-rise items-center gap-1.5 rounded-xl bg-raised pr-1 pl-3 ring-1 ring-accent ring-inset "
    >
      <p className="min-w-0 grow text-sm leading-tight font-extrabold">{text}</p>
      <Button look="primary" disabled={isGuarded} className="px-3" onClick={onYes}>
        {yes}
      </Button>
      <Button ref={safeAnswer} className="bg-page px-3" onClick={onNo}>
        {no}
      </Button>
    </div>
  );
}
