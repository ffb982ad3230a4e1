import { createGoose } from "goose-rules";
import { expect, test } from "vitest";
import { importReleased } from "./released.js";
import { comparisons } from "./workloads.js";

test("the release is not today's code", async () => {
  expect((await importReleased("goose-rules")).createGoose).not.toBe(createGoose);
});

test.each(Object.keys(comparisons))("%s ends its games as the release did", async (name) => {
  const [released, today] = await comparisons[name]();
  const endings = released.apply();
  expect(endings.map(({ kind }) => kind)).toEqual(endings.map(() => "over"));
  for (const work of Object.values(today)) expect(work()).toEqual(endings);
});
