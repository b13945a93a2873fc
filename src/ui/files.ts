const KEEP_URL_MS = 60_000;

/** A title reduced to what every file system allows. */
export function fileNameFor(title: string, extension: string): string {
  const stem = title.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
  return `${stem.toLowerCase() || 'pentacade'}.${extension}`;
}

export function download(fileName: string, content: BlobPart, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}
