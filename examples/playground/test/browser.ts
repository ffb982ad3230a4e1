import { fileURLToPath } from "node:url";
import type { Browser, BrowserContextOptions, Locator } from "playwright-core";
import { launchChromium } from "tooling/chromium";
import { serveFolder } from "tooling/static-site";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

export const phone = { viewport: { width: 320, height: 640 }, hasTouch: true };
export const desktop = { viewport: { width: 1280, height: 800 } };

export const textOf = (locator: Locator) => expect.poll(() => locator.innerText());

/** Serves the built page under a sub-path, as the docs do, and gives a way to open it. */
export function usePlayground() {
  const root = fileURLToPath(new URL("../dist/site", import.meta.url));
  let browser: Browser;
  let site: Awaited<ReturnType<typeof serveFolder>>;

  beforeAll(async () => {
    [browser, site] = await Promise.all([launchChromium(), serveFolder(root, "/docs/playground")]);
  });
  afterAll(async () => {
    await browser?.close();
    site?.stop();
  });

  return async function open(address: string, options: BrowserContextOptions = {}) {
    const context = await browser.newContext({ ...desktop, reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(90_000);
    const page = await context.newPage();
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("response", (response) => response.status() >= 400 && faults.push(response.url()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(site.url + address);
    return page;
  };
}
