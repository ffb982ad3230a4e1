import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { describe } from "vitest";

const names = ["chromium", "chromium-browser", "google-chrome"];
const executablePath =
  process.env.CHROMIUM_PATH ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/**
 * Starts a headless Chromium, which the caller closes.
 * @param {string[]} flags
 */
export function launchChromium(...flags) {
  // Playwright turns this cache off, whatever the flags say.
  const cached = flags.includes("--enable-features=BackForwardCache");
  const ignoreDefaultArgs = cached ? ["--disable-back-forward-cache"] : [];
  const args = ["--disable-gpu", "--disable-quic", ...flags];
  return chromium.launch({ executablePath, args, ignoreDefaultArgs });
}

/**
 * A suite that needs Chromium; without it, the suite is skipped and says why.
 * @param {string} name
 * @param {() => void} body
 */
export function describeWithChromium(name, body) {
  if (executablePath === undefined) {
    console.warn(`Skipping "${name}": no Chromium on PATH, and CHROMIUM_PATH is not set.`);
  }
  describe.skipIf(executablePath === undefined)(name, body);
}
