import type { Browser, Locator, Page } from "playwright-core";
import { launchChromium } from "tooling/chromium";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

/** Only a guard against hangs. */
export const LONG = { timeout: 900_000 };

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const textOf = (locator: Locator) => expect.poll(() => locator.innerText());
export const headline = (page: Page) => page.locator(".turn h2");
export const players = (page: Page) => page.getByRole("list", { name: "Players" });
export const log = (page: Page) => page.getByRole("log", { name: "What has happened" });
export const latest = (page: Page) => log(page).locator("p:last-child");
export const square = (page: Page, name: string) => page.locator(`[data-square=${name}]`);
export const outlook = (page: Page) => page.locator(".outlook");
export const ships = (page: Page) =>
  page
    .locator(".planner .ship, .own .ship")
    .evaluateAll((all) => all.map((ship) => ship.style.cssText));
export const story = (page: Page) => log(page).locator("p").allInnerTexts();

/** By keyboard, since the page takes two quick clicks on one spot for a double tap. */
export async function press(target: Locator) {
  await target.and(target.page().locator(":not([aria-disabled=true])")).press("Enter");
}

/** Gives ways to bring people to a server, each with a small phone of their own. */
export function useFriends() {
  let browser: Browser;
  beforeAll(
    async () => void (browser = await launchChromium("--host-resolver-rules=MAP *.test 127.0.0.1")),
  );
  afterAll(() => browser?.close());

  async function visit(url: string) {
    const viewport = { width: 320, height: 568 };
    const context = await browser.newContext({
      viewport,
      hasTouch: true,
      reducedMotion: "reduce",
      ignoreHTTPSErrors: true,
    });
    context.setDefaultTimeout(90_000);
    const faults: string[] = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(url);
    return page;
  }

  /** In the same browser as another, which may be closed. */
  async function newTab(beside: Page, url: string) {
    const page = await beside.context().newPage();
    await page.goto(url);
    return page;
  }

  async function open(url: string, name: string, ...choices: string[]) {
    const page = await visit(url);
    for (const choice of choices) await page.getByLabel(choice).check();
    await page.getByLabel("Your name").fill(name);
    await press(button(page, "Open a room"));
    return { page, link: await page.getByLabel("Link to this room").inputValue() };
  }

  const join = async (link: string, name: string) => takeSeat(await visit(link), name);

  async function takeSeat(page: Page, name: string) {
    await page.getByLabel("Your name").fill(name);
    await press(button(page, "Join"));
    await button(page, "Leave").waitFor();
    return page;
  }

  return { visit, newTab, open, join, takeSeat };
}

/** Waits for one of the pages to be in turn, and gives it; or nothing, once the game is over. */
export async function nextToMove(pages: Page[]) {
  const read = () => Promise.all(pages.map((page) => headline(page).innerText()));
  let headlines: string[] = [];
  await expect
    .poll(async () => (headlines = await read()).join())
    .toMatch(/Your turn|wins?!|Nobody wins|draw/);
  return pages.find((_, index) => headlines[index] === "Your turn");
}

/** Presses something, and waits until everybody has been told more. */
export async function move(target: Locator, pages: Page[]) {
  const told = (await story(target.page())).length;
  await press(target);
  for (const page of pages)
    await expect.poll(async () => (await story(page)).length).toBeGreaterThan(told);
}

export async function finishGoose(pages: Page[]) {
  for (let page; (page = await nextToMove(pages));) await move(button(page, "Roll"), pages);
}
