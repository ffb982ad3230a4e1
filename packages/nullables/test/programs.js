// Small programs that the contract suites run twice: in a child process, and on nulled wrappers.
import { setTimeout } from "node:timers/promises";

export const programs = {
  async echo({ terminal }) {
    for await (const line of terminal.lines({ prompt: "> " })) {
      terminal.writeLine(JSON.stringify(line));
    }
    terminal.writeLine(`end ${await terminal.readLine()}`);
  },

  async slowEcho({ terminal }) {
    for await (const line of terminal.lines()) {
      await setTimeout(5);
      terminal.writeLine(line);
    }
  },

  /** Tells how many lines it was given while nothing that it wrote was being read. */
  async stalledEcho({ terminal }) {
    const resume = terminal.simulateStall();
    let read = 0;
    const echoing = (async () => {
      for await (const line of terminal.lines()) {
        read++;
        terminal.writeLine(line.repeat(100_000));
      }
    })();
    while (read === 0) await setTimeout(5);
    await setTimeout(20);
    terminal.writeError(`read ${read}`);
    resume();
    await echoing;
  },

  async closeWhileStalled({ terminal }) {
    const resume = terminal.simulateStall();
    terminal.write("x".repeat(100_000));
    const waiting = terminal.readLine();
    terminal.close();
    terminal.writeError(`${await waiting}`);
    resume();
  },

  /** Answers each line with a thousand times as much, on the stream that its argument names. */
  async amplify({ terminal, program }) {
    for await (const line of terminal.lines()) terminal[program.args[0]](line.repeat(1000));
  },

  async lengths({ terminal }) {
    try {
      for await (const line of terminal.lines()) terminal.writeLine(`${line.length}`);
    } catch ({ code, message }) {
      terminal.writeError(`${code}: ${message}`);
    }
  },

  async readTogether({ terminal }) {
    const reads = [terminal.readLine(), terminal.readLine(), terminal.readLine()];
    terminal.writeLine(JSON.stringify(await Promise.all(reads)));
  },

  async readOne({ terminal }) {
    terminal.writeLine(await terminal.readLine());
  },

  async closeWhileReading({ terminal }) {
    const waiting = terminal.readLine();
    terminal.close();
    terminal.writeLine(`${await waiting} ${await terminal.readLine()}`);
  },

  async simulate({ terminal }) {
    const waiting = terminal.readLine();
    terminal.simulateLine("a");
    terminal.simulateLine("b");
    terminal.simulateEnd();
    terminal.simulateLine("too late");
    terminal.writeLine(
      `${await waiting} ${await terminal.readLine()} ${await terminal.readLine()}`,
    );
  },

  track({ terminal }) {
    const trackers = [terminal.trackOutput(), terminal.trackLines(), terminal.trackErrors()];
    terminal.write("a");
    terminal.writeLine("b\nc");
    terminal.writeError("oops");
    terminal.writeLine(JSON.stringify(trackers.map(({ data }) => data)));
  },

  interactive({ terminal }) {
    terminal.writeLine(`interactive: ${terminal.isInteractive}`);
  },

  async flood({ terminal }) {
    while (!terminal.isOutputClosed) {
      terminal.writeLine("y".repeat(1000));
      await terminal.flush();
    }
    terminal.writeLine("dropped");
    terminal.writeError(`stopped ${await terminal.readLine()}`);
  },

  async reportFailures({ terminal }) {
    const report = (error) => terminal.writeError(`${error.name} ${error.code}`);
    terminal.writeLine("hello");
    await terminal.flush().catch(report);
    await terminal.readLine().catch(report);
  },

  async interruptible(wrappers) {
    wrappers.program.onSignal("SIGINT", () => {
      wrappers.terminal.writeLine("interrupted");
      wrappers.terminal.close();
    });
    await programs.echo(wrappers);
  },

  async survivesInterrupts(wrappers) {
    wrappers.program.onSignal("SIGINT", () => wrappers.terminal.writeLine("ignored"));
    await programs.echo(wrappers);
  },

  async busyAfterReading({ terminal }) {
    await terminal.readLine({ prompt: "> " });
    await setTimeout(20);
    terminal.writeLine("busy");
    await setTimeout(600_000);
  },

  settings({ terminal, program }) {
    terminal.writeLine(JSON.stringify([program.args, program.env.COLOUR, program.env.ABSENT]));
  },

  exitCode({ terminal, program }) {
    terminal.writeLine(`${program.exitCode}`);
    program.setExitCode(3);
    terminal.writeLine(`${program.exitCode}`);
  },

  async badExitCodes({ terminal, program }) {
    for (const code of [256, -1, 1.5, NaN]) {
      await program.exit(code).catch((error) => terminal.writeLine(error.name));
    }
  },

  exitAfterMuchOutput({ terminal, program }) {
    terminal.write("x".repeat(2_000_000));
    terminal.writeError("e".repeat(499_999));
    return program.exit(7);
  },

  trackExit({ terminal, program }) {
    const exits = program.trackExits();
    program.setExitCode(4);
    const exiting = program.exit();
    terminal.writeLine(`${exits.data}`);
    return exiting;
  },

  async awaitSignal({ terminal, program }) {
    const [signal, mode] = program.args;
    const stop = program.onSignal(signal, () => {
      terminal.writeLine(`got ${signal}`);
      terminal.close();
    });
    if (mode === "unhandled") stop();
    if (mode === "simulated") program.simulateSignal(signal);
    else terminal.writeLine("ready");
    await terminal.readLine();
  },
};
