import { useEffect, useState } from 'react';
import { OpeningBook } from './book';
import { OPENINGS_FILE } from './format';
import type { BookRow } from './format';

let loading: Promise<OpeningBook | null> | null = null;

async function fetchBook(): Promise<OpeningBook | null> {
  try {
    const response = await fetch(OPENINGS_FILE);
    return new OpeningBook((await response.json()) as BookRow[]);
  } catch {
    // A game goes on well enough without names, and the next one asks again.
    loading = null;
    return null;
  }
}

/** Null if it cannot be fetched. */
export function loadBook(): Promise<OpeningBook | null> {
  return (loading ??= fetchBook());
}

/** Null until the index has been fetched, which happens when a board is first shown. */
export function useBook(): OpeningBook | null {
  const [book, setBook] = useState<OpeningBook | null>(null);
  useEffect(() => {
    void loadBook().then(setBook);
  }, []);
  return book;
}
