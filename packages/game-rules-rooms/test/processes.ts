// Real hosts, each in a process of its own, and their clients.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Clock, Ids } from "nullables";
import { WebSocketClient } from "nullables/ws";
import { onTestFinished } from "vitest";
import { createClient } from "../src/client/index.js";

export const PATIENCE = { timeout: 90_000, interval: 5 };
const program = fileURLToPath(new URL("host-process.js", import.meta.url));

export async function startHost(database) {
  const child = spawn(process.execPath, [program, database], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => child.kill("SIGKILL"));
  const [line] = await once(child.stdout, "data");
  return { url: `${line}`.trim(), kill: () => (child.kill("SIGKILL"), once(child, "exit")) };
}

export function clientOf(hosts, place, ids = Ids.create()) {
  const connect = () => WebSocketClient.create().connect(hosts[place % hosts.length].url);
  const client = createClient({ connect, clock: Clock.create(), ids });
  onTestFinished(client.close);
  return client;
}
