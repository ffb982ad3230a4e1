import { describeWithChromium, launchChromium } from "tooling/chromium";
import { publishedPackages } from "tooling/packages";
import { startProgram } from "tooling/program";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";

/** What people ask, and the pages that must be among the first five results. */
const questions = [
  ["what play refuses", "The contract", "play"],
  ["illegal move", "The contract"],
  ["not-your-turn", "The contract"],
  ["error codes", "The contract"],
  ["code: stale-revision", "The contract"],
  ["how to save a match", "Saving", "saveMatch"],
  ["How do I undo a move?", "undo"],
  ["how do I install", "Game rules"],
  ["write my own game", "Writing a game"],
  ["heat map", "heatMap", "Odds and bots"],
  ["play online", "Playing online"],
  ["reconnect", "game-rules-rooms"],
  ["csv deck", "Trumps", "parseDeckFile"],
  ["DATABASE_URL", "Battleship server"],
];

describeWithChromium("the site", () => {
  let site, browser, page;
  const errors = [];

  beforeAll(async () => {
    [site, browser] = await Promise.all([
      startProgram(new URL("../serve.js", import.meta.url)),
      launchChromium(),
    ]);
    await openPage();
  });
  afterAll(async () => {
    await site?.stop();
    await browser?.close();
    expect(errors).toEqual([]);
  });

  /** A new page starts with an empty cache. */
  async function openPage() {
    await page?.close();
    page = await browser.newPage();
    page.on("pageerror", (error) => errors.push(error));
  }

  async function search(query) {
    if (!(await page.locator("#tsd-search[open]").isVisible())) {
      await page.goto(`${site.url}documents/Contributing.html`);
      await page.getByRole("button", { name: "Search" }).click();
    }
    await page.getByRole("combobox", { name: "Search the docs" }).fill(query);
    await page.locator("#tsd-search-results[aria-busy=false]").waitFor({ state: "attached" });
    return page.locator("#tsd-search-results strong").allTextContents();
  }

  test.for(questions)("answers %j", async ([question, ...answers]) => {
    expect((await search(question)).slice(0, 5)).toEqual(expect.arrayContaining(answers));
  });

  test.each([...publishedPackages().map(({ name }) => name), "saveMatch()", "play"])(
    "leads from the name %s to its own page",
    async (name) => expect((await search(name))[0]).toBe(name.replace("()", "")),
  );

  test("says when nothing is found, and keeps the query as text", async () => {
    expect(await search("<ωψω>: (")).toEqual([]);
    expect(await page.locator("#tsd-search-status").innerText()).toContain('"<ωψω>: ("');
  });

  test.each([
    [["Enter"], 0],
    [["ArrowDown", "ArrowDown", "Enter"], 1],
  ])("opens a result with the keys %j", async (keys, place) => {
    await search("saveMatch");
    const href = await page.locator("#tsd-search-results a").nth(place).getAttribute("href");
    for (const key of keys) await page.keyboard.press(key);
    await page.waitForURL(new URL(href, site.url).href);
  });

  test("opens a result at its section, and marks the words that it matched", async () => {
    await search("compatibilty promise");
    const first = page.locator("#tsd-search-results a").first();
    expect(await first.locator("mark").allTextContents()).toContain("promise");
    await first.click();
    await page.waitForURL(/Saving\.html#the-compatibility-promise$/);
  });

  test.each(["mouse", "keyboard"])(
    "can be used after a result is chosen by %s, and after Back",
    async (device) => {
      const cached = await launchChromium("--enable-features=BackForwardCache");
      onTestFinished(() => cached.close());
      // Otherwise the page glides to a section, which overrules the wheel until it has arrived.
      const tab = await cached.newPage({ reducedMotion: "reduce" });
      async function choose(query) {
        await tab.getByRole("button", { name: "Search" }).click();
        await tab.getByRole("combobox", { name: "Search the docs" }).fill(query);
        await tab.locator("#tsd-search-results[aria-busy=false] a").first().waitFor();
        if (device === "mouse") await tab.locator("#tsd-search-results a").first().click();
        else for (const key of ["ArrowDown", "Enter"]) await tab.keyboard.press(key);
      }
      async function expectUsable() {
        await expect
          .poll(() =>
            tab.evaluate(() => document.querySelector("#tsd-overlay, dialog[open]") === null),
          )
          .toBe(true);
        const before = await tab.evaluate(() => scrollY);
        await tab.mouse.move(600, 400);
        await tab.mouse.wheel(0, -100);
        await expect.poll(() => tab.evaluate(() => scrollY)).toBeLessThan(before);
      }

      await tab.goto(`${site.url}documents/Saving.html`);
      await choose("compatibility promise");
      await tab.waitForURL(/Saving\.html#/);
      await expectUsable();

      await tab.evaluate(() => Object.assign(window, { wasCached: true }));
      await choose("saveMatch");
      await tab.waitForURL(/saveMatch/);
      await tab.goBack({ waitUntil: "commit" });
      await expect.poll(() => tab.evaluate(() => window.wasCached)).toBe(true);
      await expectUsable();
      await tab.mouse.click(
        ...(await tab.evaluate(() => {
          const { x, y } = document.querySelector("a.title").getBoundingClientRect();
          return [x + 5, y + 5];
        })),
      );
      await expect.poll(() => tab.evaluate(() => location.pathname)).toBe("/index.html");
    },
  );

  test("after a failed load, says so, and works once the network is back", async () => {
    await openPage();
    await page.goto(site.url);
    await page.context().setOffline(true);
    await page.getByRole("button", { name: "Search" }).click();
    expect(await search("saveMatch")).toEqual([]);
    expect(await page.locator("#tsd-search-status").innerText()).toContain("Check the connection");

    await page.context().setOffline(false);
    await page.keyboard.press("Enter");
    await page.getByRole("option").first().waitFor();
    expect(await page.locator("#tsd-search-status").innerText()).toBe("");
  });

  test("works in a site that is opened as files", async () => {
    await page.goto(new URL("../dist/index.html", import.meta.url).href);
    await page.getByRole("button", { name: "Search" }).click();
    expect((await search("saveMatch"))[0]).toBe("saveMatch");
  });

  test("shows the way home from a wrong address", async () => {
    const answer = await page.goto(`${site.url}no/such/page`);
    expect(answer.status()).toBe(404);
    await page.getByRole("link", { name: "the home page" }).click();
    await page.waitForURL(site.url);
  });
});
