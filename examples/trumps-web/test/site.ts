import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startProgram } from "tooling/program";
import { scratchFolder } from "tooling/scratch";

export const dist = fileURLToPath(new URL("../dist", import.meta.url));

/** Runs the built program, as its owner would. */
export async function startSite(env = {}) {
  let cleanUp;
  const outbox = join(
    scratchFolder({}, (remove) => (cleanUp = remove)),
    "outbox.jsonl",
  );
  const program = await startProgram(new URL("../dist/main.js", import.meta.url), {
    env: { OUTBOX_FILE: outbox, ...env },
  });
  return { url: program.url, outbox, stop: () => program.stop().then(cleanUp) };
}
