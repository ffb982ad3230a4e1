import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startProgram } from "tooling/program";

export const dist = fileURLToPath(new URL("../dist", import.meta.url));

/** Runs the built program, as its owner would. */
export async function startSite(env = {}) {
  const folder = await mkdtemp(join(tmpdir(), "trumps-"));
  const outbox = join(folder, "outbox.jsonl");
  const program = await startProgram(new URL("../dist/main.js", import.meta.url), {
    env: { OUTBOX_FILE: outbox, ...env },
  });
  return {
    url: program.url,
    outbox,
    async stop() {
      await program.stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
