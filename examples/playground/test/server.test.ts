import { startProgram } from "tooling/program";
import { expect, it, onTestFinished } from "vitest";

const start = (PORT) =>
  startProgram(new URL("../dist/main.js", import.meta.url), { env: { PORT } });

it("serves the page and nothing else, on loopback, and says when its port is taken", async () => {
  const { url, stop } = await start("0");
  onTestFinished(() => stop());
  const { hostname, port } = new URL(url);
  expect(hostname).toBe("127.0.0.1");
  expect(await (await fetch(url)).text()).toContain("<title>Game rules playground</title>");
  expect((await fetch(`${url}..%2Fmain.js`)).status).toBe(404);
  await expect(start(port)).rejects.toThrow(/exited with 1: .*already in use.*Set PORT or HOST/);
});

it("names a PORT that is not one", async () => {
  const message = 'exited with 1: PORT must be a whole number from 0 to 65535, not "eighty"';
  await expect(start("eighty")).rejects.toThrow(message);
});
