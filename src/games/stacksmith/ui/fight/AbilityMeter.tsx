import type { ReactElement } from 'react';
import { Portrait } from '../../art/Portrait';
import { abilityOf } from '../../rules/fight/pressure';
import type { InputRecorder } from '../input/input-recorder';
import { useFight } from '../live-context';
import { PieceKeyHint } from '../parts/KeyHint';
import css from '../styles/index.module.css';
/** The ability of whoever has the piece. It fills as lines are cleared, and can be tapped. */
export function AbilityMeter({ driver }: { driver: InputRecorder | undefined }): ReactElement | null {
  const { smith, name, text, lines, charged, isBoosted } = useFight(({ table, fight }) => {
    const { name = '', text = '', lines = 1 } = abilityOf(table, fight.owner) ?? {};
    const smith = table.run.smiths?.[fight.owner];
    return {
      smith,
      name,
      text,
      lines,
      charged: Math.min(lines, fight.charged ?? 0),
      isBoosted: fight.boost !== undefined,
    };
  });
  if (!smith) return null;
  return (
    <button
      type="button"
      tabIndex={-1}
      title={text}
      data-rapid
      data-ready={charged === lines || isBoosted}
      aria-label={`${name}, ${charged} of ${lines} lines`}
      className={`${css.ability} ${css.plate}`}
      style={{ '--charged': charged / lines }}
      onPointerDown={({ timeStamp }) => driver?.tap('ability', timeStamp)}
    >
      <Portrait figure={smith} />
      <b>{name}</b>
      <span>
        {charged < lines ? `${charged}/${lines}` : 'Ready'} {driver && <PieceKeyHint action="ability" />}
      </span>
    </button>
  );
}
