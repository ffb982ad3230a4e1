// An author's code runs only in worker threads, so that a loop without end costs nothing but its thread.
import { parentPort, Worker, workerData } from "node:worker_threads";
import { explain, type Build } from "./load.js";

type Methods = Record<string, (...args: never[]) => unknown>;
type Message = { value?: string } | { error: string } | { news: unknown };

export interface ThreadOptions {
  /** Who is to blame if no answer comes. */
  readonly who: string;
  /** How long a call may go with neither an answer nor news. */
  readonly seconds: number;
  /** Whether what the author's code prints is shown. */
  readonly prints?: boolean;
  readonly onNews?: (news: never) => void;
  /** Told if the thread ends between calls. */
  readonly onCrash?: (error: Error) => void;
}

export interface Thread<M extends Methods> {
  call<Name extends keyof M>(
    name: Name,
    ...args: Parameters<M[Name]>
  ): Promise<Awaited<ReturnType<M[Name]>>>;
  close(): void;
}

const LOADING_SECONDS = 20;

/** Answers one call at a time. A thread that hangs or dies fails that call, and the next starts another. */
export function openThread<M extends Methods>(
  script: "worker.js" | "share-worker.js",
  build: Build,
  { who, seconds, prints, onNews, onCrash }: ThreadOptions,
): Thread<M> {
  let worker: Worker | undefined;
  let waiting: PromiseSettlers | undefined;
  let timer: NodeJS.Timeout | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let isClosed = false;

  function end(message: string): void {
    void worker?.removeAllListeners().on("error", Boolean).terminate();
    worker = undefined;
    if (waiting) waiting.reject(new Error(message));
    else if (!isClosed) onCrash?.(new Error(message));
  }

  function answer(who: string, seconds: number): Promise<unknown> {
    timer = setTimeout(end, seconds * 1000, `${who} gave no answer in ${seconds} seconds.`);
    return new Promise((resolve, reject) => (waiting = { resolve, reject })).finally(() => {
      clearTimeout(timer);
      waiting = undefined;
    });
  }

  function start(): Promise<unknown> {
    worker = new Worker(new URL(script, import.meta.url), {
      workerData: build,
      stdout: !prints,
      resourceLimits: { maxOldGenerationSizeMb: 512 },
    });
    if (!prints) worker.stdout.resume();
    worker.on("error", (error) => end(explain(error, build)));
    worker.on("exit", () => end(`${who} ended the program.`));
    worker.on("message", (message: Message) => {
      if ("error" in message) return waiting?.reject(new Error(message.error));
      if (!("news" in message)) return waiting?.resolve(message.value && JSON.parse(message.value));
      if (waiting) timer?.refresh();
      onNews?.(message.news as never);
    });
    return answer("Loading the file", LOADING_SECONDS);
  }

  return {
    call(name, ...args) {
      const result = queue.then(async () => {
        if (isClosed) throw new Error("It was stopped.");
        if (!worker) await start();
        worker?.postMessage({ name, args });
        return answer(who, seconds);
      });
      queue = result.catch(Boolean);
      return result as never;
    },
    close() {
      isClosed = true;
      end("It was stopped.");
    },
  };
}

interface PromiseSettlers {
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** The thread's own side. `prepare` gets the build, and a way to send news at any time. */
export async function serve(
  prepare: (build: Build, tell: (news: unknown) => void) => Promise<Methods>,
): Promise<void> {
  const build = workerData as Build;
  const send = (message: Message) => parentPort?.postMessage(message);
  Error.stackTraceLimit = 50;
  const methods = await prepare(build, (news) => send({ news }));
  parentPort?.on("message", ({ name, args }: { name: string; args: never[] }) => {
    Promise.resolve()
      .then(() => methods[name](...args))
      .then((value) => send({ value: JSON.stringify(value) }))
      .catch((error: unknown) => send({ error: explain(error, build) }));
  });
  send({});
}
