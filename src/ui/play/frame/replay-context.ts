import { createContext } from 'react';

export interface ReplayOnShow {
  /** The path at which others can watch it too, if it is on the server. */
  readonly link: string | null;
  /** The page that lists it. */
  readonly back: string;
}

export const ReplayContext = createContext<ReplayOnShow | null>(null);
