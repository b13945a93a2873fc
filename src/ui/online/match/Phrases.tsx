import type { ReactElement } from 'react';
import { keysOf } from '../../../engine/core/arrays';
import { PHRASES } from '../../../engine/net/rooms/phrases';
import { Button } from '../../controls/Button';
import { report } from '../api';
import { useRoom } from '../room-context';

export function Phrases({ onSaid }: { onSaid: () => void }): ReactElement {
  const { connection } = useRoom();
  return (
    <div role="group" aria-label="Say something" className="flex flex-wrap gap-1.5">
      {keysOf(PHRASES).map((phrase) => (
        <Button
          key={phrase}
          className="grow px-3 text-sm"
          onClick={() => {
            report(connection.say(phrase));
            onSaid();
          }}
        >
          {PHRASES[phrase]}
        </Button>
      ))}
    </div>
  );
}
