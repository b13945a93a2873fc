import type { Listing } from '../../ui/play/listing';
import { Cover } from './art/Cover';

export const pourDecisions: Listing = {
  id: 'pour-decisions',
  title: 'Pour Decisions',
  tagline: 'Tip a vial. Start a chain reaction.',
  players: '1',
  length: '30–45 min',
  spine: '#2c6a5e',
  Cover,
  hasDaily: true,
  loadCareer: async () => (await import('./career')).career,
  loadDefinition: async () => (await import('./definition')).definition,
};
