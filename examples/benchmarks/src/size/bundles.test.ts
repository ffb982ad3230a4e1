// The bundles are made from each package's dist.
import { expect, test } from "vitest";
import {
  apps,
  bundle,
  CLIENT_LIMIT_BYTES,
  LIMIT_BYTES,
  narrating,
  others,
  roomsClient,
  WORDS_LIMIT_BYTES,
} from "./bundles.js";

test.each(Object.entries(apps))(
  "an app that plays %s is small, has no zod, and runs",
  async (_, app) => {
    const { code, gzipped } = await bundle(app);
    expect(gzipped).toBeLessThanOrEqual(LIMIT_BYTES);
    expect(code).not.toContain("_zod");
    const { move } = await import(
      `data:text/javascript;base64,${Buffer.from(code).toString("base64")}`
    );
    expect(move(0, null).code).toBe("malformed-action");
  },
);

test.each(["goose-rules", "battleship-rules", "trumps-rules"])(
  "the words of %s come without its rules",
  async (name) => {
    expect((await bundle(narrating(name))).gzipped).toBeLessThanOrEqual(WORDS_LIMIT_BYTES);
  },
);

test("zod would be noticed: it comes with loading", async () => {
  expect((await bundle(others["goose-rules, also saving and loading"])).code).toContain("_zod");
});

test("the rooms' client is small", async () => {
  expect((await bundle(roomsClient)).gzipped).toBeLessThanOrEqual(CLIENT_LIMIT_BYTES);
});
