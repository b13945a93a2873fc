import type { Listing } from '../../ui/play/listing';
import { Cover } from './art/Cover';

export const stacks: Listing = {
  id: 'stacks',
  title: 'Stacks',
  tagline: 'Merge hex tiles into long, bursting chains.',
  players: '1–2',
  length: '5–30 min',
  spine: '#5352ED',
  Cover,
  hasDaily: true,
  loadCareer: async () => (await import('./career')).career,
  loadDefinition: async () => (await import('./definition')).definition,
};
