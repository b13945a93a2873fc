import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { clearPageToasts, notices, toast } from './notify';

const shown = () => notices.getState().toasts.map(({ text }) => text);

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.runAllTimers();
  vi.useRealTimers();
});

it('takes a page’s toasts away with it, but not one that was raised on the way out', () => {
  toast('The link is copied.');
  vi.advanceTimersByTime(1500);
  toast('Chain five reactions.', { award: 'Achievement' });
  toast('The invitation is sent.');
  clearPageToasts();
  expect(shown()).toEqual(['The invitation is sent.']);
});

it('keeps a toast that is about no one page', () => {
  toast('Storage is full.', { isSiteWide: true });
  toast('It is your turn.', { link: { label: 'Open', to: '/room/ABCD' } });
  vi.advanceTimersByTime(1500);
  clearPageToasts();
  expect(shown()).toEqual(['Storage is full.', 'It is your turn.']);
});
