import fc from "fast-check";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { childScript, runNulled, runReal, twins } from "../../test/twins";
import { ResponsesExhaustedError, Terminal } from "./index";

const printed = (stdout) => ({ stdout, stderr: "", code: 0 });

describe.each(twins)("Terminal, %s", (_twin, run) => {
  test("gives every piped line, with no prompt, and then null for ever", async () => {
    expect(await run("echo", { piped: "a\n\nb\r\nlast" })).toEqual(
      printed('"a"\n""\n"b"\n"last"\nend null\n'),
    );
  });

  test("ends when there is no input at all", async () => {
    expect(await run("echo")).toEqual(printed("end null\n"));
  });

  test("drops a byte-order mark at the start, and only there", async () => {
    expect(await run("echo", { piped: "\uFEFFa\n\uFEFFb\n" })).toEqual(
      printed('"a"\n"\uFEFFb"\nend null\n'),
    );
  });

  test("keeps the lines that arrive while the program is busy", async () => {
    expect(await run("slowEcho", { piped: "1\n2\n3\n" })).toEqual(printed("1\n2\n3\n"));
  });

  test("reads input much longer than a pipe holds", async () => {
    const { stdout } = await run("echo", { piped: "€€\r\n".repeat(30_000) });
    expect(stdout === `${'"€€"\n'.repeat(30_000)}end null\n`).toBe(true);
  });

  test("ends a line at CR, LF and CRLF, and nowhere else", async () => {
    expect(await run("lengths", { piped: "a\u2028b\u2029c\x85\v\f\rd\r\n" })).toEqual(
      printed("8\n1\n"),
    );
  });

  test("refuses a line that is too long without waiting for its end", async () => {
    const longest = "x".repeat(2 ** 24);
    expect(await run("lengths", { piped: `${longest}\n${longest}x`, keepOpen: true })).toEqual({
      stdout: "16777216\n",
      stderr: "read-failed: cannot read the input: a line is longer than 16777216 characters\n",
      code: 0,
    });
  });

  test("reads no further while its output is not being read, and then goes on", async () => {
    const { stdout, stderr } = await run("stalledEcho", { piped: "a\nb\nc\n" });
    expect([stderr, stdout.length]).toEqual(["read 1\n", 300_003]);
  });

  test("close ends a read that is waiting for the output", async () => {
    expect((await run("closeWhileStalled", { keepOpen: true })).stderr).toBe("null\n");
  });

  test("serves overlapping reads in order", async () => {
    expect(await run("readTogether", { piped: "a\nb\n" })).toEqual(printed('["a","b",null]\n'));
  });

  test("lets the program end while the input is still open", async () => {
    expect(await run("readOne", { piped: "a\nb\n", keepOpen: true })).toEqual(printed("a\n"));
  });

  test("close ends a waiting read", async () => {
    expect(await run("closeWhileReading", { keepOpen: true })).toEqual(printed("null null\n"));
  });

  test("takes simulated lines and a simulated end", async () => {
    expect(await run("simulate", { keepOpen: true })).toEqual(printed("a b null\n"));
  });

  test("tracks writes, lines and errors", async () => {
    expect(await run("track")).toEqual({
      stdout: 'ab\nc\n[["a","b\\nc\\n"],["ab","c"],["oops"]]\n',
      stderr: "oops\n",
      code: 0,
    });
  });

  test("is not interactive on a pipe", async () => {
    expect(await run("interactive")).toEqual(printed("interactive: false\n"));
  });

  test("stops quietly when its reader leaves, as `head` does", async () => {
    expect(await run("flood", { failure: "output-closed", keepOpen: true })).toMatchObject({
      stderr: "stopped null\n",
      code: 0,
    });
  });

  test("reports output that was lost, on flushing and on reading", async () => {
    const { stderr } = await run("reportFailures", { failure: "write-failed" });
    expect(stderr).toBe("TerminalError write-failed\n".repeat(2));
  });

  test("reports input that cannot be read", async () => {
    const { stderr } = await run("reportFailures", { failure: "read-failed" });
    expect(stderr).toBe("TerminalError read-failed\n");
  });
});

describe("in a pipeline with a slow reader", () => {
  async function pipeline(source, write, reader) {
    const program = `"$0" --max-old-space-size=32 "$1" amplify ${write} 2>&1`;
    const command = `${source} | ${program} | (sleep 0.5; ${reader})`;
    const { stdout } = await promisify(execFile)("sh", [
      "-c",
      command,
      process.execPath,
      childScript,
    ]);
    return stdout.trim();
  }

  test.each(["writeLine", "writeError"])("200 MB from %s need little memory", async (write) => {
    expect(await pipeline("yes 0123456789 | head -20000", write, "wc -l")).toBe("20000");
  });

  test("a read that is waiting for the output ends when the reader leaves", async () => {
    expect(await pipeline("yes", "writeLine", "head -c 3")).toBe("yyy");
  });
});

test("the limit on a line counts code points, and not a byte-order mark", async () => {
  const terminal = Terminal.createNull({ maxLineLength: 2, piped: "\uFEFF🦢🦢\r\nabc\nd\n" });
  expect(await terminal.readLine()).toBe("🦢🦢");
  await expect(terminal.readLine()).rejects.toThrow("longer than 2 characters");
});

test("both twins split any bytes into the lines of one decoding of the whole", async () => {
  const text = fc.constantFrom(
    "\n",
    "\r",
    "\r\n",
    "\uFEFF",
    "a",
    " ",
    "é",
    "🦢",
    "\u2028",
    "\u2029",
    "\x03",
  );
  const piece = fc.oneof(
    { arbitrary: text.map((characters) => Buffer.from(characters)), weight: 4 },
    fc.uint8Array({ maxLength: 3 }),
  );
  const input = fc.array(piece, { maxLength: 40, size: "max" }).map((all) => Buffer.concat(all));
  await fc.assert(
    fc.asyncProperty(input, async (piped) => {
      const lines = new TextDecoder().decode(piped).split(/\r\n|\r|\n/);
      if (lines.at(-1) === "") lines.pop();
      const echoed = lines.map((line) => JSON.stringify(line));
      const expected = printed([...echoed, "end null\n"].join("\n"));
      for (const run of [runReal, runNulled])
        expect(await run("echo", { piped })).toEqual(expected);
    }),
    { numRuns: 15 },
  );
});

describe("a nulled Terminal's script", () => {
  test("one line repeats", async () => {
    const terminal = Terminal.createNull({ lines: "1" });
    expect([await terminal.readLine(), await terminal.readLine()]).toEqual(["1", "1"]);
  });

  test("a repeating line does not starve timers", async () => {
    const terminal = Terminal.createNull({ lines: "1" });
    setTimeout(() => terminal.close());
    let reads = 0;
    while (reads < 100_000 && (await terminal.readLine()) !== null) reads++;
    expect(reads).toBeLessThan(100_000);
  });

  test("a list that runs out fails loudly, and not as the end of input", async () => {
    const terminal = Terminal.createNull({ lines: ["a"] });
    expect(await terminal.readLine()).toBe("a");
    await expect(terminal.readLine()).rejects.toThrow(ResponsesExhaustedError);
    await expect(terminal.readLine()).rejects.toThrow(/nulled Terminal/);
  });

  test("with keepOpen, a read waits for the test after the list", async () => {
    const terminal = Terminal.createNull({ lines: ["a"], keepOpen: true });
    const reads = Promise.all([terminal.readLine(), terminal.readLine()]);
    setTimeout(() => terminal.simulateLine("b"));
    expect(await reads).toEqual(["a", "b"]);
  });

  test("leaving a loop early loses no line", async () => {
    const terminal = Terminal.createNull({ piped: "a\nb\n" });
    for await (const line of terminal.lines()) if (line === "a") break;
    expect(await terminal.readLine()).toBe("b");
  });

  test("lines and piped exclude each other", () => {
    expect(() => Terminal.createNull({ lines: "a", piped: "b" })).toThrow(/not both/);
  });

  test.each([
    [true, ["> "]],
    [false, []],
  ])("with interactive: %s, the prompts are %j", async (interactive, shown) => {
    const terminal = Terminal.createNull({ interactive });
    const prompts = terminal.trackPrompts();
    await terminal.readLine({ prompt: "> " });
    expect(prompts.data).toEqual(shown);
  });
});
