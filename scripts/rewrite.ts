import { readFile, writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';

export async function rewrite(filepath: string, edit: (text: string) => string): Promise<void> {
  const text = edit(await readFile(filepath, 'utf8'));
  await writeFile(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
  console.log(`Wrote ${filepath}`);
}

export type Row = readonly (string | number)[];

export function markdownTable(head: Row, rows: readonly Row[]): string {
  return [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}
