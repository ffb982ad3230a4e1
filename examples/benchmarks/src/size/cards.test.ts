// The bundles are made from each package's dist.
import { expect, test } from "vitest";
import { apps, bundle } from "./bundles.js";

const everythingElse = ["", "/kit", "/bots"]
  .map((entry, at) => `export * as part${at} from "game-rules-core${entry}";`)
  .join("\n");

/** Text from the kit's machinery, and from its playing cards. */
const MARKS = ["cards-moved", "joker"];

async function marksIn(app) {
  const { code } = await bundle(app);
  return MARKS.filter((mark) => code.includes(mark));
}

test.each(Object.entries({ ...apps, "the rest of the core": everythingElse }))(
  "an app that uses %s bundles none of the card kit",
  async (_, app) => expect(await marksIn(app)).toEqual([]),
);

test.each([
  ["defineCards", ["cards-moved"]],
  ["parseCard", ["joker"]],
])("an app that uses %s bundles that part alone", async (name, marks) => {
  expect(await marksIn(`export { ${name} } from "game-rules-core/cards";`)).toEqual(marks);
});
