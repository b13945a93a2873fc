import type { ReactElement, ReactNode } from 'react';
import { Emblem } from '../../art/Emblem';
import type { EmblemId } from '../../art/emblems';
import { HEAT_LINE } from '../../rules/board';
import { FURY_SECONDS as DUEL_FURY_SECONDS, ROUNDS_TO_WIN, ROW_COST } from '../../rules/duel/tuning';
import { FIGHTS } from '../../rules/map';
import {
  CURSE_BONUS,
  FURY_HASTE,
  FURY_PER_POWER,
  FURY_SECONDS,
  SCARS,
  SPEED_BONUS,
} from '../../rules/pressure';
import { GRACE_SECONDS } from '../../rules/readiness';
import { BONUS, LINE_BONUS, MAX_COMBO, STAGGER } from '../../rules/tally';
import { keysOf } from '../../../../engine/core/arrays';
import { soloActions } from '../input/actions';
import { controlName, GESTURES } from '../input/hints';

const BONUSES = {
  '2, 3, 4 or 5 lines at once': `+${LINE_BONUS.slice(2).join(', ')}`,
  'Spin: turn a piece into a spot where it is stuck': `+${BONUS.spinPerLine} a line`,
  [`Combo: clear with each piece, up to ${MAX_COMBO} steps`]: `+${BONUS.comboStep} a step`,
  'Back-to-back spins or clears of 4 or more': `+${BONUS.backToBack}`,
  'Perfect clear: empty the board': `+${BONUS.perfect}`,
};

function Topic({
  emblem,
  title,
  children,
}: {
  emblem: EmblemId;
  title: string;
  children: ReactNode;
}): ReactElement {
  return (
    <section className="grid grid-cols-[auto_1fr] items-center gap-x-2 gap-y-1">
      <Emblem id={emblem} className="size-9" />
      <h3 className="engraved text-2xl">{title}</h3>
      <div className="col-span-full grid gap-2 leading-snug">{children}</div>
    </section>
  );
}

function Rows({ rows }: { rows: readonly (readonly string[])[] }): ReactElement {
  return (
    <table className="text-sm">
      <tbody>
        {rows.map(([label, ...cells]) => (
          <tr key={label} className="odd:bg-page">
            <th scope="row" className="px-2 py-1 text-left font-semibold text-muted">
              {label}
            </th>
            {cells.map((cell, index) => (
              <td key={index} className="px-2 text-right">
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Help(): ReactElement {
  const controls = keysOf(soloActions.actions).map((action) => [
    soloActions.actions[action].label,
    controlName(soloActions, action, 'keyboard'),
    controlName(soloActions, action, 'gamepad'),
    GESTURES[action],
  ]);
  return (
    <div className="grid gap-4">
      <Topic emblem="keen" title="Clear rows to strike">
        <p>
          Beat {FIGHTS} cursecasters and a boss. Each block that you clear deals 1 damage and pays $1, and so
          does every bonus. A block left above the rim loses the fight.
        </p>
      </Topic>
      <Topic emblem="flywheel" title="Controls">
        <Rows rows={controls} />
        <p className="text-sm text-muted">
          With two at one screen, Sun has the left of the keyboard and Moon the right. Every key and button
          can be changed in Settings.
        </p>
      </Topic>
      <Topic emblem="slagTide" title="Read the curse">
        <p>
          Each curse is counted down, and marked in violet where it will land. Fury rises every {FURY_SECONDS}{' '}
          s on Journeyman: each level casts {FURY_HASTE}% faster, and every {FURY_PER_POWER} levels make
          curses stronger.
        </p>
        <p>
          A spin, or a clear of {STAGGER.lines} or more lines, puts the curse off by {STAGGER.secondsPerLine}{' '}
          s a line. A win pays ${CURSE_BONUS.each} for each of the first {CURSE_BONUS.most} curses survived,
          and up to ${SPEED_BONUS.most} for speed.
        </p>
      </Topic>
      <Topic emblem="repair" title="Answer the junk">
        <p>
          Every {SCARS.junkRowsEach} rows that still hold junk when you win leave a scar, up to{' '}
          {SCARS.mostPerFight} a fight. A scar is a solid row under each later board, until a forge repairs
          it.
        </p>
      </Topic>
      <Topic emblem="forge" title="Forge your bag">
        <p>
          After each fight, add, boost or suppress shapes to suit your relics. Some reward clears above the
          heat line, {HEAT_LINE} rows up. Hold is an upgrade, sold at every forge. Your first defeat returns
          you to the last forge; the second ends the run.
        </p>
      </Topic>
      <Topic emblem="rubble" title="Versus">
        <p>
          Before each round, take turns to draft from six cards. Every {ROW_COST.first} damage then fills your
          crucible, which cancels a row of junk that is coming to you, or else sends one. A sigil sends its
          own curse with one kind of clear. Every {DUEL_FURY_SECONDS} s, fury makes rows cheaper and pieces
          faster. The last stack standing wins the round, and {ROUNDS_TO_WIN} rounds win the match.
        </p>
      </Topic>
      <Topic emblem="linked" title="Online">
        <p>
          In a relay you both vote on every choice. A split vote goes to Sun, the next to Moon, and so on in
          turn. Opening the menu or losing your connection pauses the fight for both; after{' '}
          {GRACE_SECONDS.playing} s the other may go on alone, or claim a versus match.
        </p>
      </Topic>
      <Topic emblem="coin" title="Bonuses">
        <Rows rows={Object.entries(BONUSES)} />
      </Topic>
    </div>
  );
}
