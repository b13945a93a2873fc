import { useState } from 'react';
import type { ReactElement } from 'react';
import { Dialog } from '../../../../ui/controls/Dialog';
import { sayRefused } from '../../../../ui/feedback/notify';
import { Picture } from '../../art/Picture';
import { GOOD_PICTURES } from '../../art/pictures';
import { REACTIONS } from '../../rules/content/reactions';
import { nameOfVial } from '../../rules/content/vials';
import { formatNumber } from '../../rules/numbers';
import type { Preview } from '../../rules/preview';
import type { Reacted } from '../../rules/sand/ledger';
import type { Entry } from '../../rules/state';
import { Agenda, BossNote } from '../parts/Agenda';
import { Mark } from '../parts/Mark';
import { useAct, useCounting, usePlay } from '../play-context';
import { Lines, Sum } from './Tally';

export function TallyDialog({ entry, onClose }: { entry: Entry; onClose: () => void }): ReactElement {
  return (
    <Dialog
      isReading
      title={`Last pour: ${nameOfVial(entry.moment.vial)}`}
      header={<Sum entry={entry} steps={Infinity} />}
      onClose={onClose}
    >
      <Lines steps={entry.tally.steps} entry={entry} />
    </Dialog>
  );
}

function Goal(): ReactElement {
  const { score: before, target } = usePlay().table.bench;
  const gained = useAct(({ entry, steps }) =>
    entry && steps > entry.tally.steps.length ? entry.tally.score : 0,
  );
  const score = before + gained;
  return (
    <div role="group" aria-label="Round score" data-reached={score >= target || undefined} className="goal">
      <p>
        <b key={score}>{formatNumber(score)}</b> of {formatNumber(target)}
      </p>
      <span className="gauge">
        <span style={{ width: `${Math.min(100, (score / target) * 100)}%` }} />
      </span>
    </div>
  );
}

/** Names the reactions that the aimed pour will cause. */
function Hypothesis({ reactions }: { reactions: readonly Reacted[] }): ReactElement {
  return (
    <ul aria-hidden className="hypothesis">
      <li className="heading">Hypothesis</li>
      {reactions.map(({ id }) => (
        <li key={id}>
          <Mark id={id} /> {REACTIONS[id].name}
        </li>
      ))}
    </ul>
  );
}

/** The page that keeps score: the target, the sum of the last pour and each line of it, and what lies ahead. */
export function Notebook({ preview }: { preview: Preview | null }): ReactElement {
  const { table, isPouring } = usePlay();
  const { entry, steps } = useCounting();
  const [isReopened, setReopened] = useState(false);
  const last = table.run.notebook.at(-1);
  const reopen = (): void => (last ? setReopened(true) : sayRefused('Pour something first.'));

  return (
    <section aria-label="Notebook" className="notebook paper">
      <Goal />
      <button
        type="button"
        aria-label="Reopen the last pour’s sum"
        disabled={isPouring}
        className="sum-button"
        onClick={reopen}
      >
        <Sum entry={entry} steps={steps} />
      </button>
      <div className="workings">
        {entry ? (
          <Lines steps={entry.tally.steps.slice(0, steps)} entry={entry} />
        ) : (
          <>
            <p className="jotting">
              Every reaction earns <b data-op="chips">chips</b>. Each further kind of reaction, and each link
              in a chain of them, adds <b data-op="mult">+1 mult</b>.
            </p>
            <Picture drawing={GOOD_PICTURES.alembic} className="doodle" />
          </>
        )}
      </div>
      {preview?.reactions && preview.reactions.length > 0 && <Hypothesis reactions={preview.reactions} />}
      <Agenda table={table} />
      <BossNote table={table} />
      {isReopened && last && <TallyDialog entry={last} onClose={() => setReopened(false)} />}
    </section>
  );
}
