import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startProgram } from "tooling/program";
import { onTestFinished } from "vitest";

const main = new URL("../dist/main.js", import.meta.url);

/** Runs the built server on a new SQLite file, until the test ends. */
export async function startServer(settings: Record<string, string> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "game-night-"));
  const run = (PORT: string) =>
    startProgram(main, { cwd, env: { DATABASE_URL: "", PORT, ...settings } });
  let running: Awaited<ReturnType<typeof run>> | undefined;
  const kill = () => running?.stop("SIGKILL");
  onTestFinished(async () => {
    await kill();
    rmSync(cwd, { recursive: true });
  });

  running = await run("0");
  const { url } = running;
  return {
    url,
    /** As friends on a network reach it: not a secure context. The browser maps the name to loopback. */
    byName: url.replace("127.0.0.1", "party.test"),
    kill,
    restart: async () => void (running = await run(new URL(url).port)),
  };
}
