// The bundles are made from each package's dist.
import { expect, test } from "vitest";
import {
  apps,
  bundle,
  CLIENT_LIMIT_BYTES,
  limits,
  narrating,
  others,
  roomsClient,
  WORDS_LIMIT_BYTES,
} from "./bundles.js";

test.each(Object.entries(apps))(
  "an app that plays %s is small, has no zod, and runs",
  async (name, app) => {
    const { code, gzipped } = await bundle(app);
    expect(gzipped).toBeLessThanOrEqual(limits[name]);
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

test("a host bundles for a browser, and plays there with no server", async () => {
  const { code } = await bundle(`
    import { createClient } from "game-rules-rooms/client";
    import { createHost, memoryStore } from "game-rules-rooms/host";
    import { ghostDoor } from "ghost-door/rulebook";
    import { Clock, Ids, Random } from "nullables";
    const [clock, ids] = [Clock.createNull(), Ids.create()];
    const { connect } = createHost({ rulebooks: [ghostDoor], store: memoryStore(), clock, ids, random: Random.create() });
    export const client = createClient({ connect, clock, ids });`);
  const { client } = await import(
    `data:text/javascript;base64,${Buffer.from(code).toString("base64")}`
  );
  await client.open({ game: "ghost-door", name: "Ann" });
  await client.start();
  expect(await client.move({ type: "open", door: 1 })).toMatchObject({ ok: true });
});
