import { createStore } from 'zustand/vanilla';
import { goTo } from '../../../../ui/routes';
import type { ListedGame } from '../../formats/scan';
import { tagText } from '../../formats/tags';
import { places } from '../places';

/** What is in the paste box. It outlives the page, so that a slip can be mended after looking at the game. */
export const draft = createStore<string>(() => '');

export function editGame({ tags, movetext }: ListedGame): void {
  const header = Object.entries(tags).map(([name, value]) => tagText(name, value));
  draft.setState([...header, '', movetext.trim()].join('\n').trim(), true);
  goTo(places.library);
}
