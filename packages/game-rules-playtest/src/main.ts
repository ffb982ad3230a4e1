import { ok, unwrap, type Refusal, type Result } from "game-rules-core";
import { Clock, printable, Process, Terminal } from "nullables/node";
import { readFlags, seatingFor, USAGE, type Flags } from "./flags.js";
import { watchRules } from "./rules/compile.js";
import type { Build } from "./rules/load.js";
import { openThread } from "./rules/thread.js";
import { serveAuthor } from "./server/author.js";
import { Table, type Threads } from "./table/table.js";
import { playAtTerminal } from "./terminal/play.js";

const [program, terminal] = [Process.create(), Terminal.create()];

const threadsFor = (build: Build): Threads => ({
  rules: openThread("worker.js", build, { who: "The rules", seconds: 5, prints: true }),
  bots: openThread("worker.js", build, { who: "It", seconds: 15 }),
});

async function run(flags: Flags): Promise<void> {
  // Builds that come while an earlier one is being taken up wait their turn.
  const builds = new ReadableStream<Result<Build, Refusal>>({
    start: (queue) => watchRules(flags.file, (build) => queue.enqueue(build)),
  }).getReader();
  const nextBuild = async () => (await builds.read()).value as Result<Build, Refusal>;

  const first = unwrap(await nextBuild());
  const table = await Table.open(threadsFor(first), Clock.create(), (about) =>
    seatingFor(flags, about),
  );
  const server = flags.terminal ? undefined : await serveAuthor(table, first, flags, terminal);

  async function watch(): Promise<never> {
    for (;;) {
      const build = await nextBuild();
      const loaded = await table.reload(build.ok ? ok(threadsFor(build.value)) : build);
      if (loaded) await server?.reload(unwrap(build));
      const { fileProblem, problem, scene } = table.state;
      terminal.writeLine(printable(fileProblem ?? problem ?? scene.stopped ?? "Rules reloaded."));
    }
  }
  await Promise.race([watch(), ...(server ? [] : [playAtTerminal(table, terminal)])]);
}

function fail(error: unknown, code: number, advice = ""): void {
  terminal.writeError(printable((error as Error).message) + advice);
  program.setExitCode(code);
}

try {
  const flags = readFlags(program.args);
  if (flags.help) terminal.writeLine(USAGE);
  else await run(flags).catch((error: unknown) => fail(error, 1));
} catch (error) {
  fail(error, 2, `\n\n${USAGE}`);
}
terminal.close();
await program.exit();
