import { useEffect, useState } from 'react';
import type { ReactElement } from 'react';
import { ArcadePage } from '../ArcadePage';
import type { Licence } from './licence';

async function fetchLicences(): Promise<Licence[]> {
  const response = await fetch('./licences.json');
  return response.json() as Promise<Licence[]>;
}

function Entry({ licence: { name, version, kind, text } }: { licence: Licence }): ReactElement {
  return (
    <details className="rounded-2xl bg-surface">
      <summary className="flex min-h-11 cursor-pointer items-center gap-2 rounded-2xl px-4 py-1">
        <span className="min-w-0 font-extrabold wrap-anywhere">{name}</span>
        <span className="grow text-sm text-muted">{version}</span>
        <span className="text-sm whitespace-nowrap text-accent">{kind}</span>
      </summary>
      <p className="px-4 pb-3 text-sm whitespace-pre-wrap text-muted wrap-anywhere">
        {text ?? `This package names its licence as ${kind}, and carries no text of it.`}
      </p>
    </details>
  );
}

export default function LicencesPage(): ReactElement {
  const [licences, setLicences] = useState<readonly Licence[] | null>([]);
  useEffect(() => void fetchLicences().then(setLicences, () => setLicences(null)), []);
  return (
    <ArcadePage title="Licences">
      <main className="mx-auto flex w-full max-w-2xl flex-col gap-1.5 px-3 pb-8">
        <p className="mb-2">
          Pentacade’s code, art and sound are under the MIT licence. It is built with the software, fonts and
          data below, which belong to their authors.
        </p>
        {licences?.map((licence) => <Entry key={licence.name + licence.version} licence={licence} />) ?? (
          <p role="alert">The list could not be loaded. Check your connection.</p>
        )}
      </main>
    </ArcadePage>
  );
}
