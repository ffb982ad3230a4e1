import { launchChromium } from "tooling/chromium";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { player } from "./player.js";
import { startSite } from "./site.js";

export const sizes = {
  phone: { viewport: { width: 320, height: 568 }, hasTouch: true },
  tablet: { viewport: { width: 768, height: 1024 }, hasTouch: true },
  desktop: { viewport: { width: 1440, height: 900 } },
  "phone held sideways": { viewport: { width: 667, height: 331 }, hasTouch: true },
  "short window": { viewport: { width: 1024, height: 600 } },
};

/** Makes the page's deals and guesses the same on every run. */
function seedChance() {
  let state = 7;
  crypto.getRandomValues = (array) => {
    for (const index of array.keys())
      array[index] = state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return array;
  };
}

/**
 * One site and one browser for a suite. Returns the function that opens the page in a new profile,
 * with its clock stopped. A test fails if the page throws, or asks anything of another host.
 */
export function useBrowser() {
  let browser, site;
  beforeAll(async () => {
    [browser, site] = await Promise.all([launchChromium(), startSite()]);
  });
  afterAll(async () => {
    await browser?.close();
    await site?.stop();
  });

  return async function open({ url = site.url, name = "", before = undefined, ...options } = {}) {
    const context = await browser.newContext({
      ...sizes.desktop,
      reducedMotion: "reduce",
      ...options,
    });
    context.setDefaultTimeout(60_000);
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error()));
    context.on(
      "request",
      (request) =>
        request
          .url()
          .replace(/^blob:/, "")
          .startsWith(url) || faults.push(request.url()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await context.clock.install({ time: 0 });
    await context.clock.pauseAt(3_600_000);
    await context.addInitScript(seedChance);
    const page = await context.newPage();
    if (before) await page.addInitScript(before);
    await page.goto(url);
    // The page is drawn once it has read the family's decks.
    await page.locator("main").waitFor();
    const user = player(page, options.hasTouch);
    if (name) await user.giveName(name);
    return { ...user, page, context, url };
  };
}
