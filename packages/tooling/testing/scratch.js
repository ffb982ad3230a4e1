import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/**
 * A temporary folder outside the checkout. It is deleted when the running test ends.
 * @param {Record<string, string | Uint8Array>} files What to put in it, by path.
 * @param {(cleanUp: () => void) => void} when Pass `afterAll` to keep it for a whole test file.
 */
export function scratchFolder(files = {}, when = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), "game-rules-"));
  when(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
