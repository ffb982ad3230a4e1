// The two ways that the README gives for friends to reach a server.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describeWithChromium } from "tooling/chromium";
import { freePort } from "tooling/postgres";
import { scratchFolder } from "tooling/scratch";
import { expect, it, onTestFinished } from "vitest";
import { button, finishGoose, LONG, press, story, useFriends } from "./friends.js";
import { startServer } from "./server.js";

const hasCaddy = spawnSync("caddy", ["version"]).status === 0;
if (!hasCaddy) console.warn("Skipping the game behind Caddy: it is not installed.");

/** Runs the README's Caddyfile on loopback, with a certificate of Caddy's own that nothing is told to trust. */
async function startCaddy(server: string) {
  const readme = readFileSync(new URL("../README.md", import.meta.url), "utf8");
  const [port, folder] = [await freePort(), scratchFolder()];
  const site = /```text\n([^`]*reverse_proxy[^`]*)```/
    .exec(readme)[1]
    .replace("games.example.com {", `games.test:${port} {\nbind 127.0.0.1`)
    .replace("127.0.0.1:3100", new URL(server).host);
  const settings = [
    "admin off",
    "local_certs",
    "skip_install_trust",
    "auto_https disable_redirects",
  ];
  writeFileSync(join(folder, "Caddyfile"), `{\n${settings.join("\n")}\n}\n${site}`);

  const env = { PATH: process.env.PATH, HOME: folder };
  const caddy = spawn("caddy", ["run"], { cwd: folder, env, stdio: ["ignore", "ignore", "pipe"] });
  const closed = once(caddy, "close");
  onTestFinished(async () => {
    caddy.kill();
    await closed;
  });
  const log = [];
  createInterface(caddy.stderr).on("line", (line) => log.push(line));
  await expect.poll(() => log.join("\n")).toContain("certificate obtained successfully");
  return `https://games.test:${port}/`;
}

describeWithChromium("a whole game", () => {
  const { open, join } = useFriends();

  async function playAt(url: string, secure: boolean) {
    const { page: ann, link } = await open(url, "Ann", "Simple");
    expect(await ann.evaluate(() => isSecureContext)).toBe(secure);
    expect(link.startsWith(`${url}#`)).toBe(true);
    await press(button(ann, "Copy"));
    await button(ann, "Copied").waitFor();

    const bo = await join(link.replace("#", ""), "Bo");
    await press(button(ann, "Start"));
    await bo.reload();
    await finishGoose([ann, bo]);
    expect((await story(bo)).join()).toMatch(/(Ann|Bo) wins!/);
  }

  it("is played over plain HTTP, at an address that is no secure context", LONG, async () => {
    await playAt((await startServer()).byName, false);
  });

  it.skipIf(!hasCaddy)("is played over HTTPS, through Caddy", LONG, async () => {
    await playAt(await startCaddy((await startServer()).url), true);
  });
});
