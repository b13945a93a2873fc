import Libsql from 'libsql/promise';
import pLimit from 'p-limit';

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
 * It stays open after a failure, because libsql closes the files only when the statements are garbage collected.
 */
export class SqliteConnection {
  private open: Libsql | null = null;
  private readonly inTurn = pLimit(1);
  /** A read that met a lock. Until it has run to its end, libsql reports writes as done without committing them. */
  private finishRead: (() => Promise<unknown>) | null = null;
  private readonly prepared = new Map<string, Prepared>();

  constructor(private readonly file: string) {}

  execute(sql: string, args: readonly unknown[]): Promise<Result> {
    return this.inTurn(() => this.attempt(sql, args));
  }

  /** It lets a write finish first, as one that is cut off would keep its lock. */
  close(): Promise<void> {
    return this.inTurn(() => {
      this.prepared.clear();
      this.open?.close();
      this.open = null;
    });
  }

  private async attempt(sql: string, args: readonly unknown[]): Promise<Result> {
    const connection = (this.open ??= await this.connect());
    await this.finishRead?.().catch((error: unknown) => (isBusy(error) ? Promise.reject(error) : null));
    this.finishRead = null;

    const prepared = this.prepared.get(sql) ?? (await this.prepare(connection, sql));
    if (!READS.test(sql)) return write(connection, prepared, args);
    try {
      return await run(prepared, args);
    } catch (error) {
      if (isBusy(error)) this.finishRead = () => run(prepared, args);
      throw error;
    }
  }

  private async connect(): Promise<Libsql> {
    const connection = new Libsql(this.file, { timeout: BUSY_TIMEOUT_MS });
    try {
      await connection.exec('PRAGMA synchronous = FULL');
      return connection;
    } catch (error) {
      connection.close();
      throw error;
    }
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

function isBusy(error: unknown): boolean {
  return error instanceof Error && 'code' in error && String(error.code).startsWith('SQLITE_BUSY');
}

/** Retries in short waits, as the lock's holder may need the same libsql thread to commit. */
async function begin(connection: Libsql, attemptsLeft = LOCK_ATTEMPTS): Promise<void> {
  try {
    await connection.exec('BEGIN IMMEDIATE');
  } catch (error) {
    if (!isBusy(error) || attemptsLeft === 1) throw error;
    await begin(connection, attemptsLeft - 1);
  }
}

/** Only `exec` runs off this thread, so BEGIN and COMMIT, which wait for the lock and the disk, both use it. */
async function write(connection: Libsql, prepared: Prepared, args: readonly unknown[]): Promise<Result> {
  try {
    await begin(connection);
    const result = await run(prepared, args);
    await connection.exec('COMMIT');
    return result;
  } catch (error) {
    // This fails, harmlessly, if the transaction never began or has already ended.
    await (connection.exec('ROLLBACK') as Promise<void>).catch(() => undefined);
    throw error;
  }
}
