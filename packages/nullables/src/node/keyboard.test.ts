import { describe, expect, test } from "vitest";
import { hasScript, startOnTerminal } from "../../test/pseudo-terminal";
import { runNulled } from "../../test/twins";

const [CTRL_A, CTRL_C, CTRL_D, BACKSPACE] = ["\x01", "\x03", "\x04", "\x7f"];
const [UP, LEFT] = ["\x1b[A", "\x1b[D"];

if (!hasScript) console.warn("Skipping the pseudo-terminal tests: no util-linux `script` on PATH.");

async function onRealTerminal(keys) {
  const session = startOnTerminal("echo");
  await session.type("> ", keys + CTRL_D);
  return (await session.finished()).screen;
}

async function onNulledTerminal(keys) {
  return (await runNulled("echo", { interactive: true, piped: keys + CTRL_D })).stdout;
}

describe.each([
  ["real", onRealTerminal, hasScript],
  ["nulled", onNulledTerminal, true],
])("an interactive Terminal, %s", (_twin, press, available) => {
  test.runIf(available).each([
    ["keeps every pasted line", "a\rb\rc\r", ["a", "b", "c"]],
    ["edits the line", `bx${BACKSPACE}d${LEFT}c${CTRL_A}a\r`, ["abcd"]],
    ["keeps U+2028 and U+2029 in the line", `ab${LEFT}\u2028\u2029c\r`, ["a\u2028\u2029cb"]],
    ["recalls earlier lines", `one\r${UP}!\r`, ["one", "one!"]],
  ])("%s, and ends on Ctrl-D", async (_name, keys, lines) => {
    const screen = await press(keys);
    expect(screen.match(/"[^\n]*"/g)).toEqual(lines.map((line) => `"${line}"`));
    expect(screen).toMatch(/end null\n$/);
  });
});

describe.runIf(hasScript)("on a pseudo-terminal", () => {
  test("the Terminal is interactive", async () => {
    expect((await startOnTerminal("interactive").finished()).screen).toBe("interactive: true\n");
  });

  test("each read shows the prompt, and the end of input leaves it on its own line", async () => {
    const session = startOnTerminal("echo");
    await session.type("> ", "a\r");
    await session.type('"a"\n> ', CTRL_D);
    expect(await session.finished()).toMatchObject({ screen: '> a\n"a"\n> \nend null\n', code: 0 });
  });

  test("a paste's unfinished line is wiped before the reply, and comes back at the prompt", async () => {
    const session = startOnTerminal("echo");
    await session.type("> ", "a\rb");
    await session.type("> b", `c\r${CTRL_D}`);
    const { raw, screen } = await session.finished();
    expect(raw).toContain('b\r\x1b[K"a"');
    expect(screen).toContain('"bc"');
  });

  test("Ctrl-Z stops the whole job, its parent included, and fg goes on", async () => {
    const underParent = (program) => `set -m; sh -c '${program}; true'; echo stopped; fg`;
    const session = startOnTerminal("echo", underParent);
    await session.type("> ", "a\x1a");
    await session.type("> a", `b\r${CTRL_D}`);
    expect((await session.finished()).screen).toMatch(/stopped\n.*"ab"\nend null/s);
  });

  test("Ctrl-C reaches a SIGINT handler", async () => {
    const session = startOnTerminal("interruptible");
    await session.type("> ", CTRL_C);
    const { screen, code } = await session.finished();
    expect(screen).toMatch(/\^C\ninterrupted\nend null\n$/);
    expect(code).toBe(0);
  });

  test("a handled Ctrl-C drops the half-typed line and asks again", async () => {
    const session = startOnTerminal("survivesInterrupts");
    await session.type("> ", `junk${LEFT}${CTRL_C}`);
    await session.type("ignored\n> ", `a\r${CTRL_D}`);
    expect((await session.finished()).screen.match(/".*"/g)).toEqual(['"a"']);
  });

  test("an unhandled Ctrl-C ends the program", async () => {
    const session = startOnTerminal("echo");
    await session.type("> ", CTRL_C);
    expect((await session.finished()).code).toBe(130);
  });

  test("Ctrl-C still works while the program is not reading", async () => {
    const session = startOnTerminal("busyAfterReading");
    await session.type("> ", "a\r");
    await session.type("busy\n", CTRL_C);
    expect((await session.finished()).code).toBe(130);
  });
});
