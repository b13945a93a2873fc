import type { Listing } from '../../ui/play/listing';
import { Cover } from './art/Cover';

export const stacksmith: Listing = {
  id: 'stacksmith',
  title: 'Stacksmith',
  tagline: 'Forge your own bag of falling blocks.',
  players: '1–2',
  length: '20–30 min',
  spine: '#b5451c',
  Cover,
  hasDaily: true,
  loadCareer: async () => (await import('./career')).career,
  loadDefinition: async () => (await import('./definition')).definition,
};
