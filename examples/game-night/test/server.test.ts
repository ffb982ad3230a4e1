import { expect, it } from "vitest";
import { startServer } from "./server.js";

it("serves the page on loopback, and says when its port is taken", async () => {
  const { url } = await startServer();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(url)).text()).toContain("<title>Game night</title>");
  expect(await (await fetch(`${url}address`)).json()).toBe(url);

  await expect(startServer({ PORT: new URL(url).port })).rejects.toThrow(
    /exited with 1: Check PORT and HOST: .*already in use/,
  );
});

it("leads a link that has lost its # to the room, under any path", async () => {
  const { url } = await startServer();
  const id = "Ab-_0123456789yz";
  const destination = async (path) => {
    const { headers } = await fetch(url + path, { redirect: "manual" });
    return new URL(headers.get("location"), `https://games.example/night/${path}`).href;
  };
  const punctuated = [".", ")", ").", "/.", "%5D", "%3E", "..."].map((end) => id + end);
  for (const path of [
    ...punctuated,
    id,
    `%23${id}`,
    `room/${id}`,
    `room/${id}/`,
    `${id}?from=chat`,
  ]) {
    expect(await destination(path)).toBe(`https://games.example/night/#${id}`);
  }
  for (const path of ["what/ever", "index.htm", ").", "what/ever.html"]) {
    expect(await destination(path)).toBe("https://games.example/night/");
  }
  expect((await fetch(`${url}assets/gone.js`)).status).toBe(404);
});

it.each([
  ["PORT", "eighty"],
  ["DATABASE_URL", "no/such/folder/rooms.sqlite"],
])("names a wrong %s", async (name, value) => {
  await expect(startServer({ [name]: value })).rejects.toThrow(`exited with 1: Check ${name}: `);
});
