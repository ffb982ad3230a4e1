import { Clock } from "./clock";
import { formatLogLine } from "./log-line";
import { OutputListener } from "./output-listener";
import type { OutputTracker } from "./output-tracker";

/** How much an entry matters, from least to most. */
export type LogLevel = "debug" | "info" | "warn" | "error";

/** Details of an entry. One called `time`, `level` or `message` gets the prefix `fields.`. */
export type LogFields = Readonly<Record<string, unknown>>;

/** An entry as it was written, read back from its JSON. */
export interface LogEntry {
  /** When it was written, in ISO 8601. */
  readonly time: string;
  /** How much it matters. */
  readonly level: LogLevel;
  /** What happened. */
  readonly message: string;
  /** Its fields. */
  readonly [field: string]: unknown;
}

/** The settings of {@link Log.createNull}. */
export interface NulledLogOptions {
  /** Entries below this level are dropped. By default `"info"`. */
  readonly level?: LogLevel | undefined;
  /** The source of each entry's time. By default a new clock, real or nulled as the log is. */
  readonly clock?: Clock | undefined;
}

/** The settings of {@link Log.create}. */
export interface LogOptions extends NulledLogOptions {
  /** Takes each line, without its line ending. By default `console.error`. */
  readonly write?: ((line: string) => void) | undefined;
}

const LEVELS: readonly LogLevel[] = ["debug", "info", "warn", "error"];

/**
 * A structured log: one line of JSON an entry, whatever the fields hold.
 *
 * @example
 * ```ts
 * import { Log } from "nullables";
 *
 * const log = Log.createNull();
 * const entries = log.trackEntries();
 * log.warn("slow request", { ms: 950 });
 * console.log(entries.data);
 * // [{ time: "1970-01-01T00:00:00.000Z", level: "warn", message: "slow request", ms: 950 }]
 * ```
 */
export class Log {
  readonly #options: Required<LogOptions>;
  readonly #entries = OutputListener.create<LogEntry>();

  /** Writes to standard error, or to a browser's console. */
  static create({
    level = "info",
    clock = Clock.create(),
    write = (line) => console.error(line),
  }: LogOptions = {}): Log {
    return new Log({ level, clock, write });
  }

  /** Writes nowhere. */
  static createNull({ level = "info", clock = Clock.createNull() }: NulledLogOptions = {}): Log {
    return new Log({ level, clock, write: () => undefined });
  }

  private constructor(options: Required<LogOptions>) {
    if (!LEVELS.includes(options.level)) {
      throw new RangeError(`A Log's level is one of ${LEVELS.join(", ")}, not ${options.level}.`);
    }
    this.#options = options;
  }

  /** Logs a detail that helps to trace a fault. */
  debug(message: string, fields?: LogFields): void {
    this.#log("debug", message, fields);
  }

  /** Logs an ordinary event. */
  info(message: string, fields?: LogFields): void {
    this.#log("info", message, fields);
  }

  /** Logs a problem that the program can work around. */
  warn(message: string, fields?: LogFields): void {
    this.#log("warn", message, fields);
  }

  /** Logs a failure. An `Error` among the fields keeps its message, stack and cause. */
  error(message: string, fields?: LogFields): void {
    this.#log("error", message, fields);
  }

  /** Records each entry that is written. */
  trackEntries(): OutputTracker<LogEntry> {
    return this.#entries.track();
  }

  #log(level: LogLevel, message: string, fields: LogFields = {}): void {
    const { level: lowest, clock, write } = this.#options;
    if (LEVELS.indexOf(level) < LEVELS.indexOf(lowest)) return;
    const line = formatLogLine(
      { time: new Date(clock.now()).toISOString(), level, message },
      fields,
    );
    write(line);
    this.#entries.emit(JSON.parse(line) as LogEntry);
  }
}
