import { Fragment } from 'react';
import type { ReactElement } from 'react';
import { Dialog } from '../../../../ui/controls/Dialog';
import { known } from '../../formats/tags';
import type { Tags } from '../../formats/tags';

export function TagsDialog({ tags, onClose }: { tags: Tags; onClose: () => void }): ReactElement {
  const entries = Object.entries(tags).filter(([, value]) => known(value));
  return (
    <Dialog isReading title="About this game" onClose={onClose}>
      {entries.length === 0 && <p className="text-muted">It came with no details.</p>}
      <dl className="grid grid-cols-[minmax(0,2fr)_minmax(0,3fr)] gap-x-3 gap-y-1.5 text-sm wrap-anywhere">
        {entries.map(([name, value]) => (
          <Fragment key={name}>
            <dt className="text-muted">{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}
