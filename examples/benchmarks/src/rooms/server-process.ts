import { fork } from "node:child_process";
import { once } from "node:events";
import { WebSocketClient } from "nullables/ws";
import type { Engine } from "./engines.js";

export interface Usage {
  readonly microseconds: number;
  readonly bytes: number;
}

/** A server in a process of its own, so that what it uses is not mixed with what its clients do. */
export async function startServer(engine: Engine) {
  const env = { ...process.env, NODE_ENV: "production" };
  const server = fork(new URL("./rooms/serve.js", import.meta.url), [engine], { env });
  const reply = async <T>() => (await once(server, "message"))[0] as T;
  const usage = () => (server.send("usage"), reply<Usage>());
  const port = await reply<number>();
  return {
    port,
    connect: () => WebSocketClient.create().connect(`ws://127.0.0.1:${port}`),
    /** What it uses for each of so many moves. */
    usagePer: async (moves: number, work: () => Promise<void>): Promise<Usage> => {
      const before = await usage();
      await work();
      const after = await usage();
      const each = (key: keyof Usage) => (after[key] - before[key]) / moves;
      return { microseconds: each("microseconds"), bytes: each("bytes") };
    },
    stop: () => server.kill(),
  };
}
