import { EventEmitter } from "node:events";
import { constants } from "node:os";
import { OutputListener } from "../output-listener";
import type { OutputTracker } from "../output-tracker";
import { drained } from "./output-stream";

/** A signal that a program can handle. Ctrl-C is `"SIGINT"`. */
export type Signal = "SIGINT" | "SIGTERM" | "SIGHUP" | "SIGQUIT" | "SIGUSR2";

/** The settings of {@link Process.createNull}. */
export interface NulledProcessOptions {
  /** The command-line arguments. By default none. */
  readonly args?: readonly string[] | undefined;
  /** The environment. By default empty: the real one never shows through. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined;
}

/** The part of Node's `process` that is wrapped. */
interface Host extends Pick<EventEmitter, "on" | "off" | "emit"> {
  readonly argv: readonly string[];
  readonly env: Readonly<Record<string, string | undefined>>;
  exitCode?: number | string | null | undefined;
}

/**
 * The running program: its arguments, environment, exit code and signals.
 *
 * @example
 * ```ts
 * import { Process } from "nullables/node";
 *
 * const program = Process.createNull({ args: ["--seed", "7"], env: { PORT: "8080" } });
 * program.onSignal("SIGTERM", () => program.setExitCode(3));
 * program.simulateSignal("SIGTERM");
 * console.log(program.args, program.env.PORT, program.exitCode); // ["--seed", "7"] 8080 3
 * ```
 */
export class Process {
  readonly #host: Host;
  readonly #terminate: (code: number) => Promise<void>;
  readonly #exits = OutputListener.create<number>();

  /** This very process. */
  static create(): Process {
    return new Process(process, async (code) => {
      await Promise.all([drained(process.stdout), drained(process.stderr)]);
      process.exit(code);
    });
  }

  /** A process in memory, which exiting does not end. */
  static createNull({ args = [], env = {} }: NulledProcessOptions = {}): Process {
    const host = Object.assign(new EventEmitter(), { argv: ["node", "main", ...args], env });
    return new Process(host, () => Promise.resolve());
  }

  private constructor(host: Host, terminate: (code: number) => Promise<void>) {
    this.#host = host;
    this.#terminate = terminate;
  }

  /** The arguments after the script's name. */
  get args(): string[] {
    return this.#host.argv.slice(2);
  }

  /** A copy of the environment. */
  get env(): Readonly<Record<string, string | undefined>> {
    return { ...this.#host.env };
  }

  /** The code that the program will end with: 0 until it is set. */
  get exitCode(): number {
    return Number(this.#host.exitCode ?? 0);
  }

  /**
   * Sets the code for when the program ends by itself.
   * @throws RangeError unless it is an integer from 0 to 255, since a shell reads 256 as success.
   */
  setExitCode(code: number): void {
    if (!Number.isInteger(code) || code < 0 || code > 255) {
      throw new RangeError(`An exit code is an integer from 0 to 255, not ${code}.`);
    }
    this.#host.exitCode = code;
  }

  /**
   * Ends the program, once its buffered output is written. A nulled process records the code and
   * resolves, so make this the last thing that you do: `return program.exit(1)`.
   */
  async exit(code: number = this.exitCode): Promise<void> {
    this.setExitCode(code);
    this.#exits.emit(code);
    await this.#terminate(code);
  }

  /** Calls `handler` on a signal instead of ending the program, until the result is called. */
  onSignal(signal: Signal, handler: () => void): () => void {
    const listener = () => handler();
    this.#host.on(signal, listener);
    return () => void this.#host.off(signal, listener);
  }

  /** Acts as if the signal had arrived. With no handler, it exits with 128 plus the signal's number. */
  simulateSignal(signal: Signal): void {
    if (!this.#host.emit(signal, signal)) void this.exit(128 + constants.signals[signal]);
  }

  /** Records the code of each `exit`. */
  trackExits(): OutputTracker<number> {
    return this.#exits.track();
  }
}
