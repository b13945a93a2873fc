import { useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { account, sendName } from '../../engine/career/account';
import { clip, MAX_NAME_LENGTH } from '../../engine/core/limits';
import { ApiError } from '../../engine/net/http';
import { tickets } from '../../engine/net/rooms/tickets';
import { TextField } from '../controls/TextField';
import { SITE } from '../site';

/** The name that others see, in rooms and on leaderboards. */
export function NameField(): ReactElement {
  const { name } = useStore(tickets);
  const refusal = useStore(account, ({ refusedName }) =>
    refusedName?.name === name.trim() ? refusedName.reason : null,
  );
  const [isChanged, setChanged] = useState(false);

  function onBlur(): void {
    if (!isChanged || account.getState().key === null) return;
    // If the server is away, the name goes with whatever is sent next.
    sendName(SITE).catch((error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
    });
  }

  function onChange(text: string): void {
    setChanged(true);
    tickets.update({ name: clip(text, MAX_NAME_LENGTH) });
  }
  return (
    <TextField
      label="Your name"
      placeholder="Guest"
      value={name}
      error={refusal}
      onChange={onChange}
      onBlur={onBlur}
    />
  );
}
