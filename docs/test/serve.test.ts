import { startProgram } from "tooling/program";
import { afterAll, expect, test } from "vitest";

const serve = new URL("../serve.js", import.meta.url);
const site = await startProgram(serve);
afterAll(() => site.stop());

const address = new URL(site.url);
const get = (path) => fetch(new URL(path, address));

test("listens on loopback unless told otherwise", () => {
  expect(address.hostname).toBe("127.0.0.1");
});

test("a game's page has its README, then its own API, then the core's", async () => {
  const page = await (await get("/modules/goose-rules.html")).text();
  expect(page).toMatch(/id="refusals"[^]*createGoose\.html[^]*Also exported, from game-rules-core/);
});

test("the home page links to the playground", async () => {
  expect(await (await get("/")).text()).toContain('href="playground/index.html"');
});

test.each(["", "?seed=3"])("/playground%s gains its slash and loses nothing", async (query) => {
  const page = await get(`/playground${query}`);
  expect([page.status, page.url]).toEqual([200, `${address}playground/${query}`]);
});

test("serves nothing but the site", async () => {
  for (const path of ["/missing.html", "/serve.js", "/..%2Fpackage.json"]) {
    expect((await get(path)).status).toBe(404);
  }
});

test.each([
  ["a PORT that is no number", () => "eighty", /PORT must be a whole number/],
  ["a port that is taken", () => address.port, /Cannot serve the docs: .*EADDRINUSE/],
])("explains %s", async (_, port, message) => {
  const started = startProgram(serve, { env: { PORT: port() } });
  await expect(started).rejects.toThrow("It exited with 1");
  await expect(started).rejects.toThrow(message);
});
