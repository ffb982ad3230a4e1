import { Worker } from "node:worker_threads";
import type { BotRequest } from "../host/options.js";
import type { FromThread, Question, ThreadData } from "./messages.js";

/** A worker thread that runs `serveBots`, and is asked one thing at a time. */
export class BotThread {
  /** Settles when its file has loaded, or has failed to. */
  readonly ready: Promise<unknown>;
  readonly #worker: Worker;
  readonly #legalActionsSent = new Int32Array(new SharedArrayBuffer(4));
  #waiter: { resolve(value: unknown): void; reject(error: unknown): void } | undefined;
  #request: BotRequest | undefined;
  #ended: Error | undefined;

  constructor(file: URL | string, heapMb: number) {
    this.#worker = new Worker(file, {
      workerData: { legalActionsSent: this.#legalActionsSent } satisfies ThreadData,
      resourceLimits: { maxOldGenerationSizeMb: heapMb },
    })
      .on("message", (message: FromThread) => this.#hear(message))
      .on("error", (error) => void this.end(error))
      .on("exit", () => {
        const when = this.#request ? "while a bot was thinking" : "without calling serveBots";
        void this.end(new Error(`The worker ended ${when}.`));
      });
    this.ready = this.#reply();
  }

  get hasEnded(): boolean {
    return this.#ended !== undefined;
  }

  async ask(request: BotRequest): Promise<unknown> {
    const { game, level, seat, view } = (this.#request = request);
    this.#worker.postMessage({ game, level, seat, view } satisfies Question);
    return this.#reply();
  }

  /** Stops it, whatever it is doing. Whoever waits for it gets the reason. */
  async end(reason = new Error("The bots' workers were closed.")): Promise<void> {
    this.#waiter?.reject((this.#ended ??= reason));
    await this.#worker.terminate();
  }

  /** It keeps the process alive only while somebody waits for it. */
  async #reply(): Promise<unknown> {
    if (this.#ended) throw this.#ended;
    this.#worker.ref();
    try {
      return await new Promise((resolve, reject) => (this.#waiter = { resolve, reject }));
    } finally {
      if (!this.hasEnded) this.#worker.unref();
    }
  }

  #hear(message: FromThread): void {
    switch (message.type) {
      case "ready":
        return this.#waiter?.resolve(undefined);
      case "action":
        return this.#waiter?.resolve(message.action);
      case "failure":
        return this.#waiter?.reject(new Error(message.message));
      case "legalActions":
        return this.#sendLegalActions();
    }
  }

  #sendLegalActions(): void {
    try {
      this.#worker.postMessage(this.#request?.legalActions());
      Atomics.store(this.#legalActionsSent, 0, 1);
      Atomics.notify(this.#legalActionsSent, 0);
    } catch (error) {
      void this.end(error as Error);
    }
  }
}
