import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const main = fileURLToPath(new URL("../dist/main.js", import.meta.url));

/** Runs the built server on a new SQLite file, until the test ends. */
export async function startServer(settings: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "game-night-"));
  const run = async (PORT: string) => {
    const env = { ...process.env, HOST: "", DATABASE_URL: "", PORT, ...settings };
    const child = spawn(process.execPath, [main], { cwd: folder, env });
    const exited = once(child, "exit").then(([code]) => code);
    const [said] = await Promise.race([once(child.stdout, "data"), once(child.stderr, "data")]);
    return { child, exited, said: String(said).trim() };
  };

  let running = await run("0");
  const kill = () => (running.child.kill("SIGKILL"), running.exited);
  onTestFinished(async () => {
    await kill();
    rmSync(folder, { recursive: true });
  });
  const url = running.said.replace("Game night is at ", "");
  return {
    ...running,
    url,
    /** As friends on a network reach it: not a secure context. The browser maps the name to loopback. */
    byName: url.replace("127.0.0.1", "party.test"),
    kill,
    restart: async () => void (running = await run(new URL(url).port)),
  };
}
