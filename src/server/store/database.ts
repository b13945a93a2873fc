import type { Pool } from 'pg';
import type { PrismaClient } from './generated/sqlite/client';

export interface Database {
  readonly kind: 'sqlite' | 'postgres';
  /** The two generated clients differ only in features that the server does not use. */
  readonly prisma: PrismaClient;
  /** Connections for talking to other servers, where the database can carry that. */
  readonly peers: { readonly pool: Pool; readonly channel: string } | null;
  close(): Promise<void>;
}

export interface WarningLog {
  warn(facts: object, message: string): void;
}
