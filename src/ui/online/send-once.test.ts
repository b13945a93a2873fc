import { expect, it, vi } from 'vitest';
import { sendOnce } from './send-once';

vi.mock('./api', () => ({ report() {} }));

it('drops a repeat until it is answered, but never a change of mind', async () => {
  const connection = { command: vi.fn(async () => null) };
  const ask = (role) => sendOnce(connection, { type: 'role', role });
  for (const role of ['sun', 'sun', 'moon', 'sun']) ask(role);
  await new Promise((resolve) => setTimeout(resolve));
  ask('sun');
  expect(connection.command.mock.calls.map(([{ role }]) => role)).toEqual(['sun', 'moon', 'sun', 'sun']);
});
