import { expect, it } from "vitest";
import { startServer } from "./server.js";

it("serves the page on loopback, and says when its port is taken", async () => {
  const { url } = await startServer();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(url)).text()).toContain("<title>Game night</title>");
  expect(await (await fetch(`${url}address`)).json()).toBe(url);

  const second = await startServer({ PORT: new URL(url).port });
  expect(second.said).toMatch(/^Check PORT and HOST: .*already in use/);
  expect(await second.exited).toBe(1);
});

it.each([
  ["PORT", "eighty"],
  ["DATABASE_URL", "no/such/folder/rooms.sqlite"],
])("names a wrong %s", async (name, value) => {
  const { said, exited } = await startServer({ [name]: value });
  expect(said).toMatch(`Check ${name}: `);
  expect(await exited).toBe(1);
});
