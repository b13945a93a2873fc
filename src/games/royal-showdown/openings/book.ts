import { bookKey } from './format';
import type { BookRow } from './format';

export interface Opening {
  readonly eco: string;
  readonly name: string;
}

export class OpeningBook {
  private readonly rows: ReadonlyMap<string, BookRow>;

  constructor(rows: readonly BookRow[]) {
    this.rows = new Map(rows.map((row) => [row[0], row]));
  }

  /** The last position of a game that has a name. */
  openingOf(positions: readonly string[]): Opening | null {
    for (const fen of positions.toReversed()) {
      const [, eco, name] = this.rows.get(bookKey(fen)) ?? [];
      if (eco && name) return { eco, name };
    }
    return null;
  }

  /** For each ECO code, the names of its openings, one on a line. */
  namesByEco(): Map<string, string> {
    const names = new Map<string, string>();
    for (const [, eco, name] of this.rows.values()) {
      if (eco) names.set(eco, `${names.get(eco) ?? ''}${name}\n`);
    }
    return names;
  }

  /** In SAN, the main line first. */
  movesAt(fen: string): string[] {
    return this.rows.get(bookKey(fen))?.[3].match(/\S+/g) ?? [];
  }
}
