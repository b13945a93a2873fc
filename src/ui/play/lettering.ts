/** Installs a font imported with `?<letters>&lettering`, and returns the `font-family` that uses it. */
export function letteringFont(name: string, base64: string): string {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  document.fonts.add(new FontFace(name, bytes, { weight: '100 900' }));
  return `${name}, serif`;
}
