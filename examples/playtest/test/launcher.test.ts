import { startProgram } from "tooling/program";
import { expect, it, onTestFinished } from "vitest";

it.each([
  ["hearts", []],
  ["cheat", ["../scripts/src/cheat/rulebook.ts"]],
])("opens %s, given %j", async (name, file) => {
  const program = await startProgram(new URL("../dist/main.js", import.meta.url), {
    args: [...file, "--port", "0"],
  });
  onTestFinished(() => program.stop());
  expect(program.output()).toBe(`Play ${name} at ${program.url}\n`);
  expect(await (await fetch(program.url)).text()).toContain("author.js");
});
