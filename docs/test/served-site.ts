import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

export const serve = join(import.meta.dirname, "../serve.js");

/** Serves dist as `npm start -- docs` does, on a free port. */
export async function startSite() {
  const server = spawn(process.execPath, [serve], { env: { PORT: "0" } });
  const [line] = await once(server.stdout, "data");
  return {
    address: new URL(String(line).slice(line.indexOf("http")).trim()),
    stop: () => server.kill(),
  };
}
