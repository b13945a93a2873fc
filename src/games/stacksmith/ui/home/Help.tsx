import type { ReactElement, ReactNode } from 'react';
import { keysOf } from '../../../../engine/core/arrays';
import { Emblem } from '../../art/Emblem';
import type { EmblemId } from '../../art/emblems';
import type { Edition } from '../../rules/editions/edition';
import { fightCount } from '../../rules/run/map';
import { GRACE_SECONDS } from '../../rules/run/readiness';
import { relayActions, soloActions } from '../input/actions';
import { controlName, GESTURES } from '../input/hints';
import css from '../styles/index.module.css';
import { useEdition } from '../use-edition';

function bonusesOf({ tuning: { lineBonus, bonus, maxCombo } }: Edition): Record<string, string> {
  return {
    '2, 3, 4 or 5 lines at once': `+${lineBonus.slice(2).join(', ')}`,
    'Spin: turn a piece into a spot where it is stuck': `+${bonus.spinPerLine} a line`,
    [`Combo: clear with each piece, up to ${maxCombo} steps`]: `+${bonus.comboStep} a step`,
    'Back-to-back spins or clears of 4 or more': `+${bonus.backToBack}`,
    'Perfect clear: empty the board': `+${bonus.perfect}`,
  };
}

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
      <h3 className={`${css.engraved} text-2xl`}>{title}</h3>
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
  const edition = useEdition();
  const controls = keysOf(soloActions.actions).map((action) => [
    soloActions.actions[action].label,
    controlName(soloActions, action, 'keyboard'),
    controlName(soloActions, action, 'gamepad'),
    GESTURES[action],
  ]);
  const sharedKeys = keysOf(soloActions.actions).map((action) => [
    soloActions.actions[action].label,
    ...relayActions.map((set) => controlName(set, action, 'keyboard')),
  ]);
  return (
    <div className="grid gap-4">
      <Topic emblem="keen" title="Clear rows to strike">
        <p>
          Beat {fightCount(edition)} cursecasters and a boss. Each block that you clear deals 1 damage and
          pays $1, and so does every bonus. A block left above the rim loses the fight.
        </p>
      </Topic>
      <Topic emblem="flywheel" title="Controls">
        <Rows rows={controls} />
        <p className="text-sm text-muted">
          With two at one screen, Sun has the left of the keyboard and Moon the right. Every key and button
          can be changed in Settings.
        </p>
        <Rows rows={[['Two at one keyboard', 'Sun', 'Moon'], ...sharedKeys]} />
      </Topic>
      {edition.pools.smiths.length > 0 && (
        <Topic emblem="brassMirror" title="Play to the enemy’s rule">
          <p>
            Each enemy has a rule for where, when or with what it can be hurt. The map tells you it, and the
            board marks it in gold. A clear that meets the rule hits harder, and puts the curse off by{' '}
            {edition.tuning.stagger.ruleSecondsPerLine} s a line. Each biome also has a hazard, which strikes
            every so many pieces.
          </p>
          <p>Cleared lines charge your smith’s ability. When its meter is full, use its control or tap it.</p>
        </Topic>
      )}
      <Topic emblem="slagTide" title="Read the curse">
        <p>
          Each curse is counted down, and marked in violet where it will land. Fury rises every{' '}
          {edition.tuning.furySeconds} s on Journeyman: each level casts {edition.tuning.furyHaste}% faster,
          and every {edition.tuning.furyPerPower} levels make curses stronger.
        </p>
        <p>
          A spin, or a clear of {edition.tuning.stagger.lines} or more lines, puts the curse off by{' '}
          {edition.tuning.stagger.secondsPerLine} s a line. A win pays ${edition.tuning.curseBonus.each} for
          each of the first {edition.tuning.curseBonus.most} curses survived, and up to $
          {edition.tuning.speedBonus.most} for speed.
        </p>
      </Topic>
      <Topic emblem="repair" title="Answer the junk">
        <p>
          Every {edition.tuning.scars.junkRowsEach} rows that still hold junk when you win leave a scar, up to{' '}
          {edition.tuning.scars.mostPerFight} a fight. A scar is a solid row under each later board, until a
          forge repairs it.
        </p>
      </Topic>
      <Topic emblem="forge" title="Forge your bag">
        <p>
          After each fight, add, boost or suppress shapes to suit your relics. Some reward clears above the
          heat line, {edition.traits.heatLine} rows up. Hold is an upgrade, sold at every forge. Your first
          defeat returns you to the last forge; the second ends the run.
        </p>
      </Topic>
      <Topic emblem="rubble" title="Versus">
        <p>
          Before each round, take turns to draft from six cards. Every {edition.tuning.rowCost.first} damage
          then fills your crucible, which cancels a row of junk that is coming to you, or else sends one. A
          sigil sends its own curse with one kind of clear. Every {edition.tuning.duelFurySeconds} s, fury
          makes rows cheaper and pieces faster. The last stack standing wins the round, and{' '}
          {edition.tuning.roundsToWin} rounds win the match.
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
        <Rows rows={Object.entries(bonusesOf(edition))} />
      </Topic>
    </div>
  );
}
