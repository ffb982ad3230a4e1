// The bundles are made from each package's dist.
import { expect, test } from "vitest";
import { apps, bundle } from "./bundles.js";

const everythingElse = ["", "/kit", "/bots", "/cards"]
  .map((entry, at) => `export * as part${at} from "game-rules-core${entry}";`)
  .join("\n");

/** Text from the walk, and from playing a strategy. */
const MARKS = ["too-many-seats", "no such view"];

async function marksIn(app) {
  const { code } = await bundle(app);
  return MARKS.filter((mark) => code.includes(mark));
}

test.each(Object.entries({ ...apps, "the rest of the core": everythingElse }))(
  "an app that uses %s bundles none of the solver",
  async (_, app) => expect(await marksIn(app)).toEqual([]),
);

test.each([
  ["solve", MARKS],
  ["loadStrategy", ["no such view"]],
])("an app that uses %s bundles only what that needs", async (name, marks) => {
  expect(await marksIn(`export { ${name} } from "game-rules-core/solve";`)).toEqual(marks);
});
