import { seededRandom } from "battleship-rules";
import { Clock, HttpClient, Ids, Log, Process, Terminal } from "nullables/node";
import { run } from "../src/run.js";

/** Runs the program in memory, letting its clock run, and gives what it printed. */
export async function runCommand(line, { env, typed = [], handler, responses } = {}) {
  const clock = Clock.createNull();
  const terminal = Terminal.createNull({ lines: [...typed, null] });
  const [output, errors] = [terminal.trackOutput(), terminal.trackErrors()];
  let running = true;
  const exit = run({
    program: Process.createNull({ args: line.split(" "), env }),
    http: HttpClient.createNull({ handler, responses }),
    random: seededRandom(5),
    ids: Ids.createNull(),
    log: Log.createNull(),
    startWorkers: async () => ({ close: async () => {} }),
    terminal,
    clock,
  }).finally(() => (running = false));
  while (running) {
    await clock.advance(100);
    await new Promise(setImmediate);
  }
  return { code: await exit, output: output.data.join(""), errors: errors.data.join("\n") };
}
