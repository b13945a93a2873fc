const failed = new Set<HTMLLinkElement>();

// A link's error does not bubble.
document.head.addEventListener(
  'error',
  ({ target }) => {
    if (target instanceof HTMLLinkElement && target.rel === 'stylesheet') failed.add(target);
  },
  { capture: true },
);

function refetch(link: HTMLLinkElement): Promise<unknown> {
  failed.delete(link);
  const copy = link.cloneNode();
  return new Promise((resolve, reject) => {
    copy.addEventListener('load', resolve);
    copy.addEventListener('error', reject);
    link.replaceWith(copy);
  });
}

/** Vite asks for a chunk's stylesheet only once, so a second import would otherwise arrive unstyled. */
export function refetchFailedStylesheets(): Promise<unknown> {
  return Promise.all(Array.from(failed, refetch));
}
