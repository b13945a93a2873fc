/** All that players can say to one another. */
export const PHRASES = {
  hello: 'Hello!',
  'good-luck': 'Good luck!',
  'nice-move': 'Nice move!',
  oops: 'Oops!',
  thinking: 'Let me think…',
  moment: 'Back in a moment.',
  'your-turn': 'It’s your turn.',
  thanks: 'Thanks!',
  'good-game': 'Good game!',
  again: 'One more?',
} as const;

export type PhraseId = keyof typeof PHRASES;
