import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { constants, devNull } from "node:os";
import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Process, Terminal } from "../src/node";
import { programs } from "./programs.js";

export const childScript = fileURLToPath(new URL("child.js", import.meta.url));

/**
 * Runs a program in a child process. `failure` is brought about for real, and `signal` is sent
 * after the first output. The exit code is the one that a shell would report.
 */
export async function runReal(name, options = {}) {
  const { piped = "", keepOpen, failure, signal, args = [], env } = options;
  const stdin = failure === "read-failed" ? openSync(devNull, "w") : "pipe";
  const stdout = failure === "write-failed" ? openSync(childScript, "r") : "pipe";
  const child = spawn(process.execPath, [childScript, name, ...args], {
    stdio: [stdin, stdout, "pipe"],
    env: { ...process.env, ...env },
  });
  for (const file of [stdin, stdout]) if (file !== "pipe") closeSync(file);

  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream]?.setEncoding("utf8").on("data", (text) => (output[stream] += text));
  }
  if (failure === "output-closed") child.stdout.once("data", () => child.stdout.destroy());
  if (signal) child.stdout.once("data", () => child.kill(signal));
  // A program may end without reading all of its input.
  child.stdin?.on("error", () => undefined);
  child.stdin?.[keepOpen ? "write" : "end"](piped);

  const [code, killer] = await once(child, "close");
  return { ...output, code: code ?? 128 + constants.signals[killer] };
}

/** Runs a program on nulled wrappers, with the same options and result as `runReal`. */
export async function runNulled(name, { args, env, signal, ...input } = {}) {
  const terminal = Terminal.createNull(input);
  const program = Process.createNull({ args, env });
  const [output, errors] = [terminal.trackOutput(), terminal.trackErrors()];
  const exits = program.trackExits();

  const running = programs[name]({ terminal, program });
  if (signal) {
    await setImmediate();
    program.simulateSignal(signal);
  }
  if (exits.data.length === 0) await running;

  const stderr = errors.data.map((line) => `${line}\n`).join("");
  return { stdout: output.data.join(""), stderr, code: program.exitCode };
}

export const twins = [
  ["real", runReal],
  ["nulled", runNulled],
];
