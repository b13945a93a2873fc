import { CircleAlert, Info, Medal } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { dismiss, notices } from './notify';
import type { Notice } from './notify';

function Toast({ id, text, isProblem, award, link }: Notice): ReactElement {
  const look =
    'flex max-w-md animate-rise items-center gap-2 rounded-xl bg-ink px-3.5 py-2 text-sm text-page shadow-xl';
  if (!award) {
    return (
      <p className={look}>
        {isProblem ? <CircleAlert className="size-5 shrink-0" /> : <Info className="size-5 shrink-0" />}
        {text}
        {link && (
          <a
            href={`#${link.to}`}
            className="pointer-events-auto -my-2 grid min-h-11 shrink-0 place-items-center font-extrabold underline"
            onClick={() => dismiss(id)}
          >
            {link.label}
          </a>
        )}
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
