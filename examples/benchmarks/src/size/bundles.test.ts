// The bundles are made from each package's dist.
import { expect, test } from "vitest";
import { apps, bundle, LIMIT_BYTES, others } from "./bundles.js";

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

test("zod would be noticed: it comes with loading", async () => {
  expect((await bundle(others["goose-rules, also saving and loading"])).code).toContain("_zod");
});
