import { uniq } from 'es-toolkit';
import { useMemo, useState } from 'react';
import type { ReactElement } from 'react';
import { decodeAs, ENCODINGS } from '../../../../engine/storage/decode-text';
import { Button } from '../../../../ui/controls/Button';
import { Dialog } from '../../../../ui/controls/Dialog';
import { importAgain } from './import-job';
import { loadBytes } from './stored-files';
import type { FileHead } from './stored-files';

const PREVIEWED = 6;
const PREVIEW_BYTES = 2_000_000;
/** The values of tags, and comments. */
const NAMES = /(?<=^\[\w+ ").*(?="\])|(?<=\{)[^{}]{1,60}/gm;

function labelOf(encoding: string): string {
  const script = ENCODINGS.find(({ name }) => name === encoding)?.script;
  return script ? `${script} (${encoding})` : encoding;
}

/** The first names that depend on the encoding. */
function previewOf(bytes: Uint8Array, encoding: string): string[] {
  const names = decodeAs(bytes.subarray(0, PREVIEW_BYTES), encoding).match(NAMES) ?? [];
  return uniq(names.filter((name) => /\P{ASCII}/u.test(name))).slice(0, PREVIEWED);
}

interface DialogProps {
  readonly head: FileHead;
  readonly assumed: string;
  readonly bytes: Uint8Array;
  readonly onClose: () => void;
}

function EncodingDialog({ head, assumed, bytes, onClose }: DialogProps): ReactElement {
  const [encoding, setEncoding] = useState(assumed);
  const names = useMemo(() => previewOf(bytes, encoding), [bytes, encoding]);

  function apply(): void {
    onClose();
    if (encoding !== assumed) void importAgain(head, bytes, encoding);
  }

  const footer = (
    <Button look="primary" onClick={apply}>
      Use this encoding
    </Button>
  );
  return (
    <Dialog title="Which reads right?" footer={footer} onClose={onClose}>
      <select
        aria-label="Encoding"
        data-focus-first
        value={encoding}
        className="h-11 w-full rounded-xl border-2 border-line bg-page px-2 font-bold"
        onChange={({ target }) => setEncoding(target.value)}
      >
        {ENCODINGS.map(({ name }) => (
          <option key={name} value={name}>
            {labelOf(name)}
          </option>
        ))}
      </select>
      <ul aria-label="Preview" className="mt-3 min-h-24 rounded-xl bg-page p-3">
        {names.map((name) => (
          <li key={name} className="truncate">
            <bdi>{name}</bdi>
          </li>
        ))}
        {names.length === 0 && <li className="text-muted">No name depends on this choice.</li>}
      </ul>
    </Dialog>
  );
}

/** No detector is sure of a short file, so the player is told its guess and can correct it. */
export function EncodingNotice({ head }: { head: FileHead }): ReactElement | null {
  const [bytes, setBytes] = useState<Uint8Array>();
  if (!head.encoding) return null;
  return (
    <div className="flex items-center gap-2 py-1 pl-2 text-sm">
      <p className="grow leading-tight text-muted">Read as {labelOf(head.encoding)}.</p>
      <Button className="shrink-0 px-3" onClick={() => void loadBytes(head.id).then(setBytes)}>
        Change encoding
      </Button>
      {bytes && (
        <EncodingDialog
          head={head}
          assumed={head.encoding}
          bytes={bytes}
          onClose={() => setBytes(undefined)}
        />
      )}
    </div>
  );
}
