import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const dist = fileURLToPath(new URL("../dist", import.meta.url));

/** Runs the built program, as its owner would. */
export async function startSite(env = {}) {
  const folder = await mkdtemp(join(tmpdir(), "trumps-"));
  const outbox = join(folder, "outbox.jsonl");
  const child = spawn(process.execPath, [join(dist, "main.js")], {
    env: { PORT: "0", OUTBOX_FILE: outbox, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  // The settings are placeholders, as it says at every start.
  createInterface(child.stderr).on(
    "line",
    (line) => line.includes("placeholders") || console.error(line),
  );
  const exited = once(child, "exit");
  const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  return {
    url: line.replace("Trumps is at ", ""),
    outbox,
    async stop() {
      child.kill();
      await exited;
      await rm(folder, { recursive: true, force: true });
    },
  };
}
