import { startProgram } from "tooling/program";
import { scratchFolder } from "tooling/scratch";
import { onTestFinished } from "vitest";

const main = new URL("../dist/main.js", import.meta.url);

/** Runs the built server on a new SQLite file, until the test ends. */
export async function startServer(settings: Record<string, string> = {}) {
  const cwd = scratchFolder();
  const run = (PORT: string) =>
    startProgram(main, { cwd, env: { DATABASE_URL: "", PORT, ...settings } });
  let running: Awaited<ReturnType<typeof run>> | undefined;
  const kill = () => running?.stop("SIGKILL");
  onTestFinished(async () => void (await kill()));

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
