import type { Kysely } from "kysely";

/** A connection of its own for LISTEN and NOTIFY. A `pg.Client` fits. */
export interface Notifier {
  /** Opens it. */
  connect(): Promise<unknown>;
  /** Runs a statement. */
  query(text: string, values?: unknown[]): Promise<unknown>;
  /** Listens for notifications. */
  on(event: "notification", listener: (message: { payload?: string | undefined }) => void): unknown;
  /** Listens for its loss. */
  on(event: "error" | "end", listener: () => void): unknown;
  /** Closes it. */
  end(): Promise<unknown>;
}

/** A database for rooms: from `openDatabase`, or a Kysely of your own. */
export interface SqlDatabase<Tables = unknown> {
  /** Use it for your own tables too. */
  readonly db: Kysely<Tables>;
  /** Which database it is, for SQL that differs between them. */
  readonly dialect: "sqlite" | "postgres";
  /** Makes a connection on which hosts wake each other. Without it, they catch up once a second. */
  readonly notifier?: (() => Notifier) | undefined;
}
