import { CircleAlert, Info, Medal } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { moveToFreePlace } from './free-place';
import { clearPageToasts, dismiss, notices } from './notify';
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
      <Medal className="size-9 shrink-0 rounded-full bg-[#f6c453] p-1.5 text-[#4a2f05] short:hidden" />
      <span>
        <b className="block font-extrabold">{award}</b> {text}
      </span>
    </p>
  );
}

/** The page can change under a notice, as when an end screen opens. */
const REPLACE_MS = 400;

export function Notices(): ReactElement {
  const { toasts, announcements } = useStore(notices);
  const stack = useRef<HTMLDivElement>(null);

  useEffect(() => {
    addEventListener('hashchange', clearPageToasts);
    return () => removeEventListener('hashchange', clearPageToasts);
  }, []);

  useLayoutEffect(() => {
    const element = stack.current;
    if (!element || toasts.length === 0) return undefined;
    const place = (): void => moveToFreePlace(element);
    place();
    const timer = setInterval(place, REPLACE_MS);
    return () => clearInterval(timer);
  }, [toasts]);
  return (
    <>
      <div
        ref={stack}
        role="status"
        aria-live="polite"
        aria-atomic={false}
        className="pointer-events-none fixed z-60 mx-auto flex w-fit flex-col items-center gap-2 max-sm:*:not-last:sr-only short:*:not-last:sr-only"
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
