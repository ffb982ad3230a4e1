// Real hosts, each in a process of its own, and their clients.
import { Clock, Ids } from "nullables";
import { WebSocketClient } from "nullables/ws";
import { startProgram } from "tooling/program";
import { onTestFinished } from "vitest";
import { createClient } from "../src/client/index.js";

export const PATIENCE = { timeout: 90_000, interval: 5 };
const program = new URL("host-process.js", import.meta.url);

export async function startHost(database) {
  const { url, stop } = await startProgram(program, { args: [database] });
  const kill = () => stop("SIGKILL");
  onTestFinished(kill);
  return { url, kill };
}

export function clientOf(hosts, place, ids = Ids.create()) {
  const connect = () => WebSocketClient.create().connect(hosts[place % hosts.length].url);
  const client = createClient({ connect, clock: Clock.create(), ids });
  onTestFinished(client.close);
  return client;
}
