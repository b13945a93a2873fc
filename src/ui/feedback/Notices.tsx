import { CircleAlert, Info } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { notices } from './notify';

export function Notices(): ReactElement {
  const { toasts, announcements } = useStore(notices);
  return (
    <>
      <div
        role="status"
        aria-live="polite"
        aria-atomic={false}
        className="safe-area pointer-events-none fixed inset-x-3 top-14 z-60 flex flex-col items-center gap-2 short:top-2 [body:has([data-room-bar])_&]:top-1"
      >
        {toasts.map(({ id, text, isProblem }) => (
          <p
            key={id}
            className="flex max-w-md animate-rise items-center gap-2 rounded-xl bg-ink px-3.5 py-2 text-sm text-page shadow-xl"
          >
            {isProblem ? <CircleAlert className="size-5 shrink-0" /> : <Info className="size-5 shrink-0" />}
            {text}
          </p>
        ))}
      </div>
      <div role="log" aria-live="polite" className="sr-only">
        {announcements.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
