import { useLayoutEffect } from 'react';

/** Text in `ink`, `muted` and `danger` must reach 4.5:1 on `page`, `surface` and `raised`. */
export interface Theme {
  readonly scheme: 'dark' | 'light';
  readonly colours: Readonly<
    Record<
      'page' | 'surface' | 'raised' | 'line' | 'ink' | 'muted' | 'accent' | 'on-accent' | 'danger',
      string
    >
  >;
  /** A CSS font list for titles. */
  readonly displayFont?: string;
}

/** Themes the whole page, so that dialogs and toasts outside the game's tree match it. */
export function useTheme({ scheme, colours, displayFont }: Theme): void {
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const properties = new Map(Object.entries(colours).map(([name, colour]) => [`--color-${name}`, colour]));
    properties.set('color-scheme', scheme);
    if (displayFont) properties.set('--font-display', displayFont);
    for (const [name, value] of properties) style.setProperty(name, value);
    return () => {
      for (const name of properties.keys()) style.removeProperty(name);
    };
  }, [scheme, colours, displayFont]);
}
