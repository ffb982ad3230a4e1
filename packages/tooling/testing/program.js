import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

/**
 * Starts a built server on a free port of loopback, and waits for the line with its URL. If it exits
 * first, the error has its exit code and all that it printed.
 * @param {URL} file
 * @param {{ args?: string[], cwd?: string, env?: Record<string, string> }} [options]
 */
export async function startProgram(file, { args = [], cwd, env } = {}) {
  const child = spawn(process.execPath, [fileURLToPath(file), ...args], {
    cwd,
    env: { ...process.env, HOST: "", PORT: "0", ...env },
  });
  const closed = once(child, "close");
  let [output, printed] = ["", ""];
  /** @type {string} */
  const url = await new Promise((resolve, reject) => {
    child.stderr.setEncoding("utf8").on("data", (text) => (output += text));
    child.stdout.setEncoding("utf8").on("data", (text) => {
      [output, printed] = [output + text, printed + text];
      const found = /\b((?:http|ws):\S+)\n/.exec(printed);
      if (found) resolve(found[1]);
    });
    closed.then(([code]) => reject(new Error(`It exited with ${code}: ${output}`)), reject);
  });
  return {
    url,
    /** All that it has printed. */
    output: () => output,
    /**
     * Gives the exit code, or `null` if the signal killed it.
     * @param {NodeJS.Signals} signal
     */
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      await closed;
      return child.exitCode;
    },
  };
}
