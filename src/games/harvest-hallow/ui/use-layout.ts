import { useSyncExternalStore } from 'react';

/** A desktop, a phone on its side, or an upright phone. */
export type Layout = 'wide' | 'short' | 'tall';

function subscribe(onChange: () => void): () => void {
  // The interface scale is a property on the root element.
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: ['style'] });
  addEventListener('resize', onChange);
  return () => {
    observer.disconnect();
    removeEventListener('resize', onChange);
  };
}

/** Measured in rem, as a larger interface needs the compact layouts sooner. A media query would not see that. */
function currentLayout(): Layout {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [width, height] = [innerWidth / rem, innerHeight / rem];
  if (width >= 67 && height >= 38) return 'wide';
  return width >= 33 && width / height >= 1.2 ? 'short' : 'tall';
}

export function useLayout(): Layout {
  return useSyncExternalStore(subscribe, currentLayout);
}
