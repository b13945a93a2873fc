/* The screens and panels that the first pour does not need. They load together, soon after it shows. */

import '../../art/display-font-rest';

export { EndOfBeaker } from '../EndOfBeaker';
export { EndOfRun } from '../EndOfRun';
export { Help } from '../home/Help';
export { ReactionCodex } from '../home/ReactionCodex';
export { NewRunDialog } from '../home/NewRunDialog';
export { Settings } from '../home/Settings';
export { DeckDialog } from '../parts/DeckDialog';
export { Payday } from '../round/Payday';
export { PuzzleMissed } from '../round/PuzzleMissed';
export { EncounterScreen } from '../shop/EncounterScreen';
export { ShopScreen } from '../shop/ShopScreen';
export { Victory } from '../Victory';
