import { useState } from 'react';
import type { ReactElement, SubmitEvent } from 'react';
import { readSecret, WORD_COUNT } from '../../engine/career/cloud/secret-words';
import { messageOf } from '../../engine/core/errors';
import { Button } from '../../ui/controls/Button';
import { TextField } from '../../ui/controls/TextField';
import { Card } from '../../ui/online/Card';
import { goTo, paths } from '../../ui/routes';
import { ArcadePage } from '../ArcadePage';

/** `#/link`: for an installed app, which has no address bar to open a link in. */
export default function EnterSecretPage(): ReactElement {
  const [text, setText] = useState('');
  const [error, setError] = useState<string | null>(null);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      goTo(paths.link(readSecret(text)), { replace: true });
    } catch (mistake) {
      setError(messageOf(mistake));
    }
  }

  function edit(typed: string): void {
    setText(typed);
    setError(null);
  }

  return (
    <ArcadePage title="Get my games back">
      <main className="mx-auto w-full max-w-md p-3 sm:my-auto">
        <Card title="Enter your secret">
          <form className="flex flex-col gap-3" onSubmit={submit}>
            <TextField
              label={`Your ${WORD_COUNT} words, or your secret link`}
              hint="A device with cloud saves on shows them under Profile. Four letters of each word are enough."
              autoCorrect="off"
              data-focus-first
              value={text}
              error={error}
              onChange={edit}
            />
            <Button type="submit" look="primary">
              Find my profile
            </Button>
          </form>
        </Card>
      </main>
    </ArcadePage>
  );
}
