import { useEffect, useState } from 'react';
import type { ReactElement } from 'react';
import { Tooltip } from '../../controls/Tooltip';
import { useRoom } from '../room-context';

const PING_EVERY_MS = 2000;
/** The best of this many is shown, since a busy page makes a single ping look slow. */
const SAMPLES = 3;
const GRADES = [
  { upToMs: 180, word: 'good', bars: 3, colour: 'text-[#6fd68a]' },
  { upToMs: 400, word: 'fair', bars: 2, colour: 'text-accent' },
  { upToMs: Infinity, word: 'poor', bars: 1, colour: 'text-danger' },
];

/** The round trip to the server; null until it is known, and while there is no connection. */
function useRoundTrip(): number | null {
  const { connection, isConnected } = useRoom();
  const [samples, setSamples] = useState<readonly number[]>([]);

  useEffect(() => {
    async function measure(): Promise<void> {
      const ms = document.hidden ? null : await connection.ping();
      if (ms !== null) setSamples((before) => [...before, ms].slice(-SAMPLES));
    }
    void measure();
    const timer = setInterval(() => void measure(), PING_EVERY_MS);
    return () => clearInterval(timer);
  }, [connection]);

  return isConnected && samples.length > 0 ? Math.round(Math.min(...samples)) : null;
}

/** The connection's quality, which matters in a real-time game. */
export function ConnectionQuality(): ReactElement {
  const ms = useRoundTrip();
  const grade = ms === null ? undefined : GRADES.find(({ upToMs }) => ms <= upToMs);
  const label = grade ? `Connection ${grade.word}: ${ms} ms` : 'Connection unknown';
  return (
    <Tooltip text={label}>
      <p
        role="img"
        aria-label={label}
        className={`flex shrink-0 items-baseline gap-0.5 text-xs tabular-nums ${grade?.colour ?? 'text-muted'}`}
      >
        {['h-1.5', 'h-2.5', 'h-3.5'].map((height, bar) => (
          <i
            key={height}
            className={`w-1 rounded-xs bg-current ${height} ${bar < (grade?.bars ?? 0) ? '' : 'opacity-25'}`}
          />
        ))}
        <span className="ml-1 w-11 font-extrabold whitespace-nowrap max-sm:hidden">
          {grade && `${ms} ms`}
        </span>
      </p>
    </Tooltip>
  );
}
