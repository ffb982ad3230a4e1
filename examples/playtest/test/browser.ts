import { fileURLToPath } from "node:url";
import { launchChromium } from "tooling/chromium";
import { startProgram } from "tooling/program";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const desktop = { viewport: { width: 1280, height: 800 } };

const near = (path) => fileURLToPath(new URL(path, import.meta.url));
export const packaged = (name) => near(`../../../packages/${name}/src/rulebook/index.ts`);
export const scripted = (name) => near(`../../scripts/src/${name}/rulebook.ts`);

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const region = (page, name) => page.getByRole("region", { name, exact: true });
export const textOf = (locator) => expect.poll(() => locator.innerText());
export const heading = (page) => region(page, "Actions").getByRole("heading");

export async function serve(file, ...flags) {
  const program = await startProgram(new URL("../dist/main.js", import.meta.url), {
    args: [file, "--port", "0", "--seed", "1", ...flags],
  });
  onTestFinished(() => program.stop());
  return program;
}

export function useBrowser() {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser?.close());

  return async function open(url, options = desktop) {
    const context = await browser.newContext(options);
    context.setDefaultTimeout(90_000);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

/**
 * Waits until the game is over or that player alone is to move. Then it clicks one of their choices, and
 * waits for the page to change. It tells whether there was a move to make.
 */
export function clickChoice(page, name, nth = 0) {
  // It runs in the page, since a round trip for each wait would make a long game take minutes.
  return page.evaluate(
    async ([name, nth]) => {
      const until = (isSo) =>
        new Promise((resolve) => {
          const check = () => isSo() && resolve(observer.disconnect());
          const observer = new MutationObserver(check);
          const all = { subtree: true, childList: true, characterData: true, attributes: true };
          observer.observe(document.body, all);
          check();
        });
      const turn = () => document.querySelector('.actions:not([aria-busy="true"]) h2')?.textContent;
      const isOver = () => / wins? \(/.test(turn());
      await until(() => isOver() || turn() === `${name} to move`);
      if (isOver()) return false;
      const before = document.body.textContent;
      [...document.querySelectorAll(".choices button")]
        .filter(({ textContent }) => textContent !== "Back")
        .at(nth)
        .click();
      await until(() => document.body.textContent !== before);
      return true;
    },
    [name, nth],
  );
}

export const overflowOf = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
