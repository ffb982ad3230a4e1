import { expect, test } from "vitest";
import { standaloneReadme } from "../bin/standalone-readme.js";

const manifest = { name: "dice", files: ["dist", "schema.json"] };
const repository = { url: "git+https://github.com/owner/games.git" };

test("links that work in a tarball stay", () => {
  const readme = "[a](#errors), [b](https://example.com/x), [c](./schema.json), [d](LICENSE)";
  expect(standaloneReadme(readme, manifest)).toBe(readme);
});

test("with no repository, a link names its file", () => {
  expect(standaloneReadme("See [Saving](../../docs/saving.md#format-1).", manifest)).toBe(
    "See Saving (`docs/saving.md` in the repository).",
  );
});

test("with a repository, links and pictures lead to it", () => {
  const readme = "[Saving](../../docs/saving.md#format-1) ![A die](src/die.png)";
  expect(standaloneReadme(readme, { ...manifest, repository })).toBe(
    "[Saving](https://github.com/owner/games/blob/HEAD/docs/saving.md#format-1) " +
      "![A die](https://github.com/owner/games/raw/HEAD/packages/dice/src/die.png)",
  );
});
