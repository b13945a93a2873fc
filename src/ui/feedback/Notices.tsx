import { CircleAlert, Info, Medal } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { notices } from './notify';
import type { Notice } from './notify';

function Toast({ text, isProblem, award }: Notice): ReactElement {
  const look =
    'flex max-w-md animate-rise items-center gap-2 rounded-xl bg-ink px-3.5 py-2 text-sm text-page shadow-xl';
  if (!award) {
    return (
      <p className={look}>
        {isProblem ? <CircleAlert className="size-5 shrink-0" /> : <Info className="size-5 shrink-0" />}
        {text}
      </p>
    );
  }
  return (
    <p className={`${look} w-full max-w-sm! pl-2 leading-tight ring-2 ring-[#f6c453]`}>
      <Medal className="size-9 shrink-0 rounded-full bg-[#f6c453] p-1.5 text-[#4a2f05]" />
      <span>
        <b className="block font-extrabold">{award}</b> {text}
      </span>
    </p>
  );
}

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
        {toasts.map((notice) => (
          <Toast key={notice.id} {...notice} />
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
