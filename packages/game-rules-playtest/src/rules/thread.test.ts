import { expect, it, onTestFinished } from "vitest";
import { openThread } from "./thread.js";

const code = `export const book = {
  name: "stuck", seats: { min: 1, max: 1 }, setupFor() {},
  bots: {
    looping() { for (;;); },
    silent: () => new Promise(() => {}),
    leaving: () => process.exit(),
  },
};`;

function open(seconds) {
  const build = { file: "game.mts", code, map: '{"sources":[],"mappings":""}' };
  const thread = openThread("../../dist/worker.js", build, { who: "It", seconds });
  onTestFinished(() => thread.close());
  return thread;
}

it.each(["looping", "silent"])("gives up on a %s bot", async (level) => {
  await expect(open(0.2).call("think", level, 0, {}, 1)).rejects.toThrow(
    "It gave no answer in 0.2 seconds.",
  );
});

it("starts another thread after one has ended", async () => {
  const thread = open(100);
  await expect(thread.call("think", "leaving", 0, {}, 1)).rejects.toThrow("It ended the program.");
  expect(await thread.call("about")).toMatchObject({ name: "stuck" });
});
