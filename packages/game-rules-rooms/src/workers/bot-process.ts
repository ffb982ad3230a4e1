import { fork, type ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import process from "node:process";
import { createInterface } from "node:readline";
import type { BotTurn } from "game-rules-core";
import type { BotRequest } from "../host/options.js";
import {
  DETAILS_FD,
  HEAP_VARIABLE,
  type Detail,
  type FromProcess,
  type Question,
} from "./messages.js";

/** A child process that runs `serveBots`, and is asked one thing at a time. */
export class BotProcess {
  /** Settles when its file has loaded, or has failed to. */
  readonly ready: Promise<unknown>;
  readonly #child: ChildProcess;
  readonly #exited: Promise<unknown>;
  #waiter: { resolve(value: unknown): void; reject(error: unknown): void } | undefined;
  #turn: BotTurn<unknown> | undefined;
  #ended: Error | undefined;

  constructor(file: URL | string, heapMb: number) {
    const heapLimit = heapMb < Infinity ? [`--max-old-space-size=${Math.ceil(heapMb)}`] : [];
    const child = (this.#child = fork(file, {
      // A flag on the command line overrides NODE_OPTIONS.
      execArgv: [...inheritedFlags(), ...heapLimit],
      env: { ...process.env, [HEAP_VARIABLE]: String(heapMb) },
      stdio: ["ignore", "inherit", "inherit", "ipc", "pipe"],
      serialization: "advanced",
    }));
    this.#exited = new Promise((resolve) => child.on("exit", resolve).on("error", resolve));
    child
      .on("message", (message: FromProcess) => this.#hear(message))
      .on("error", (error) => void this.end(error))
      .on("exit", (code, signal) => {
        const when = this.#turn ? "while a bot was thinking" : "without calling serveBots";
        const how = signal ? `${signal}, as when it passes its memory limit` : `exit code ${code}`;
        void this.end(new Error(`The process of ${String(file)} ended ${when} (${how}).`));
      });

    // A process that could not be started may have no pipes.
    const pipe = child.stdio?.[DETAILS_FD] as Socket | undefined;
    if (pipe) {
      createInterface(pipe.unref())
        .on("line", (detail) => this.#send(pipe, detail as Detail))
        // The pipe breaks only when the process ends, which is reported above.
        .on("error", () => undefined);
    }
    this.ready = this.#reply();
  }

  get hasEnded(): boolean {
    return this.#ended !== undefined;
  }

  async ask(request: BotRequest): Promise<unknown> {
    const { game, level, seat, view } = (this.#turn = request);
    this.#child.send({ game, level, seat, view } satisfies Question);
    return this.#reply();
  }

  /** Stops it, whatever it is doing. Whoever waits for it gets the reason. */
  async end(reason = new Error("The bots' workers were closed.")): Promise<void> {
    this.#waiter?.reject((this.#ended ??= reason));
    this.#child.ref();
    this.#child.kill("SIGKILL");
    await this.#exited;
  }

  /** It keeps the host's process alive only while somebody waits for it. */
  async #reply(): Promise<unknown> {
    if (this.#ended) throw this.#ended;
    this.#child.ref();
    try {
      return await new Promise((resolve, reject) => (this.#waiter = { resolve, reject }));
    } finally {
      if (!this.hasEnded) this.#child.unref();
      this.#child.channel?.unref();
    }
  }

  #hear(message: FromProcess): void {
    if (message.type === "ready") this.#waiter?.resolve(undefined);
    if (message.type === "action") this.#waiter?.resolve(message.action);
    if (message.type === "failure") this.#waiter?.reject(new Error(message.message));
  }

  #send(pipe: Socket, detail: Detail): void {
    try {
      pipe.write(`${JSON.stringify(this.#turn?.[detail]?.() ?? [])}\n`);
    } catch (error) {
      void this.end(error as Error);
    }
  }
}

/** The host's flags for Node, such as a loader, less those that give it a program or a debugger. */
function inheritedFlags(): string[] {
  const givesProgram = (flag = "") => /^(-e|-p|-pe|--eval|--print|--input-type)$/.test(flag);
  return process.execArgv.filter(
    (flag, at, all) =>
      !givesProgram(flag.split("=")[0]) &&
      !givesProgram(all[at - 1]) &&
      !flag.startsWith("--inspect"),
  );
}
