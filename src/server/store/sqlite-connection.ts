import Libsql from 'libsql/promise';

/** Short, because every room's moves wait behind a statement that waits for a lock. */
export const BUSY_TIMEOUT_MS = 100;
const LOCK_ATTEMPTS = 4;
const MAX_STATEMENTS = 500;
const READS = /^\s*(SELECT|PRAGMA)\b/i;

/** What is used of libsql's statements, which its own types leave undescribed. */
interface Statement {
  columns(): { name: string; type: string | null }[];
  raw(isRaw: boolean): void;
  all(values: unknown[]): Promise<unknown[]>;
  run(values: unknown[]): { changes: number };
}

interface Prepared {
  readonly statement: Statement;
  readonly columns: string[];
  readonly columnTypes: string[];
}

/** The part of a libsql result that Prisma reads. */
export interface Result extends Omit<Prepared, 'statement'> {
  readonly rows: unknown[];
  readonly rowsAffected: number;
}

/**
 * One connection, for one statement at a time. libsql's own client compiles each statement anew, and waits for the
 * disk on the thread that serves the rooms. This one keeps its statements, and commits on another thread.
 */
export class SqliteConnection {
  private open: Libsql | null = null;
  private underWay: Promise<unknown> = Promise.resolve();
  private readonly prepared = new Map<string, Prepared>();

  constructor(private readonly file: string) {}

  execute(sql: string, args: readonly unknown[]): Promise<Result> {
    return this.inTurn(() => this.attempt(sql, args));
  }

  /** It lets a write finish first, as one that is cut off would keep its lock. */
  close(): Promise<void> {
    return this.inTurn(() => this.discard());
  }

  private inTurn<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    const result = this.underWay.then(work);
    this.underWay = result.catch(() => undefined);
    return result;
  }

  private async attempt(sql: string, args: readonly unknown[]): Promise<Result> {
    try {
      const connection = (this.open ??= await this.connect());
      const prepared = this.prepared.get(sql) ?? (await this.prepare(connection, sql));
      return await (READS.test(sql) ? run(prepared, args) : write(connection, prepared, args));
    } catch (error) {
      // libsql leaves a statement that met a lock unfinished, and later writes on its connection then report
      // success without being committed. So a connection is never used again after a failure.
      this.discard();
      throw error;
    }
  }

  private discard(): void {
    this.prepared.clear();
    this.open?.close();
    this.open = null;
  }

  private async connect(): Promise<Libsql> {
    const connection = new Libsql(this.file, { timeout: BUSY_TIMEOUT_MS });
    await connection.exec('PRAGMA synchronous = FULL');
    return connection;
  }

  private async prepare(connection: Libsql, sql: string): Promise<Prepared> {
    const statement = (await connection.prepare(sql)) as Statement;
    const columns = statement.columns();
    if (columns.length > 0) statement.raw(true);
    const prepared = {
      statement,
      columns: columns.map(({ name }) => name),
      columnTypes: columns.map(({ type }) => type ?? ''),
    };
    if (this.prepared.size >= MAX_STATEMENTS) this.prepared.clear();
    this.prepared.set(sql, prepared);
    return prepared;
  }
}

async function run({ statement, ...shape }: Prepared, args: readonly unknown[]): Promise<Result> {
  const values = args.map((value) => (typeof value === 'boolean' ? Number(value) : value));
  if (shape.columns.length > 0) return { ...shape, rows: await statement.all(values), rowsAffected: 0 };
  return { ...shape, rows: [], rowsAffected: statement.run(values).changes };
}

/** Waits in turns, as the lock's holder may need the same thread of libsql's to commit. */
async function begin(connection: Libsql, attemptsLeft = LOCK_ATTEMPTS): Promise<void> {
  try {
    await connection.exec('BEGIN IMMEDIATE');
  } catch (error) {
    const isBusy = error instanceof Error && 'code' in error && error.code === 'SQLITE_BUSY';
    if (!isBusy || attemptsLeft === 1) throw error;
    await begin(connection, attemptsLeft - 1);
  }
}

/** Only `exec` works off this thread, so the wait for the lock and the wait for the disk are each made one. */
async function write(connection: Libsql, prepared: Prepared, args: readonly unknown[]): Promise<Result> {
  await begin(connection);
  try {
    const result = await run(prepared, args);
    await connection.exec('COMMIT');
    return result;
  } catch (error) {
    // Closing is not enough to free the lock, as libsql lets a connection live as long as its statements.
    await (connection.exec('ROLLBACK') as Promise<void>).catch(() => undefined);
    throw error;
  }
}
