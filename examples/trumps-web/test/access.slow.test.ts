import AxeBuilder from "@axe-core/playwright";
import { describeWithChromium } from "tooling/chromium";
import { expect, test } from "vitest";
import { LOOK_MS } from "../src/page/duel.js";
import { sizes, useBrowser } from "./browser.js";
import { SHOWDOWN_MS, STATUS } from "./player.js";
import { ladder, largest } from "./sample-themes.js";

/** Runs in the page: what sticks out, overlaps or is out of place. */
function layoutFaults() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const { clientWidth, scrollWidth, scrollHeight } = document.documentElement;
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const faults = {
    "scrolls sideways": scrollWidth > clientWidth,
    "is cut off": all("header *, footer a, .panel *, .table > *, .card, dialog").some(
      (element) => box(element).left < 0 || box(element).right > clientWidth,
    ),
    "spills out": all(".card ul, .stat, .banner, .scoreboard, .panel, .button").some(
      (element) => element.scrollWidth > element.clientWidth + 1,
    ),
    "hides a card": all(".table .card").some((card) =>
      all(".banner, .plate, .scoreboard, .points, footer").some((other) =>
        overlap(box(card), box(other)),
      ),
    ),
    "has a card under the fold": all(".table .card").some(
      (card) => box(card).bottom + scrollY > innerHeight,
    ),
    "has a floating footer": Math.abs(box(all("footer")[0]).bottom + scrollY - scrollHeight) > 1,
  };
  return Object.keys(faults).filter((fault) => faults[fault]);
}

/** Runs in the page: the words and numbers of these elements that run over a line's end. */
function brokenWords(selector) {
  const texts = [...document.querySelectorAll(selector)].flatMap(({ childNodes }) =>
    [...childNodes].filter((node) => node instanceof Text),
  );
  return texts.flatMap((text) =>
    [...text.data.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return range.getClientRects().length > 1 ? [word] : [];
    }),
  );
}

/** axe waits on timers of no length, so it is lent real ones while the game's own stand still. */
async function axeFaults(page) {
  await page.evaluate(() => {
    window.stoppedTimeout = setTimeout;
    window.setTimeout = (callback, ms) =>
      ms ? stoppedTimeout(callback, ms) : void scheduler.postTask(callback);
  });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  await page.evaluate(() => void (window.setTimeout = stoppedTimeout));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Whether the whole of an element is in the window, with nothing over its middle or its ends. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    return [top + 2, (top + bottom) / 2, bottom - 2].every((y) =>
      element.contains(document.elementFromPoint(left + width / 2, y)),
    );
  });

async function expectInSight(locator, count) {
  expect(await Promise.all((await locator.all()).map(isInSight))).toEqual(Array(count).fill(true));
}

describeWithChromium("access", () => {
  const open = useBrowser();

  test.each([
    ["phone", "Sky"],
    ["tablet", "Meadow"],
    ["desktop", "Candy"],
    ["short window", "Night"],
    ["phone held sideways", "Sky"],
  ])("every screen fits a %s, and passes axe in %s", async (size, scheme) => {
    const { page, press, hit, hold, sees, giveName, openFile, playTheme, pick } = await open(
      sizes[size],
    );
    const check = async (screen) => {
      await page.evaluate(() => document.fonts.ready.then(() => scrollTo(0, 0)));
      const faults = [...(await page.evaluate(layoutFaults)), ...(await axeFaults(page))];
      expect(faults, screen).toEqual([]);
    };
    await press("Colours");
    await hit(page.getByRole("radio", { name: scheme }));
    await check("colours");
    await press("Close");
    await giveName("");
    await check("landing");
    await giveName("Maya");
    await check("start");
    await press("Rules");
    await check("rules");
    await press("Close");
    await press("Play");
    await check("choosing");
    await hit(page.locator("button.stat").last());
    await check("showdown");
    await page.clock.runFor(SHOWDOWN_MS);
    expect(await page.evaluate(layoutFaults), "with Finish").toEqual([]);
    await press("Restart", "header");
    await check("the way back");
    await press("Play");
    await check("giving up");
    await hold("Hold for a new game");
    await press("Restart", "header");
    await openFile(ladder(2));
    await page.locator(".preview").waitFor();
    await check("a file");
    await press("Take 2 cards");
    await page.locator(".cards").waitFor();
    await check("editor");
    await press("Remove this deck");
    await check("a question");
    await press("Remove it");
    await page.locator(".cards").waitFor({ state: "detached" });
    await playTheme(ladder(2));
    await pick("win");
    await page.clock.runFor(SHOWDOWN_MS);
    await sees(".end", "Maya wins!");
    await check("end");
  });

  test.each(["phone", "short window"])("the largest theme fits a %s", async (size) => {
    const { page, hit, playTheme, sees } = await open({ ...sizes[size], name: "W".repeat(20) });
    await playTheme(largest);
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    await hit(page.getByRole("button", { name: /^Category 25/ }));
    await sees(STATUS, "Category 25");
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    const [list, row] = await Promise.all(
      [".theirs ul", ".theirs :is(.won, .lost)"].map((part) => page.locator(part).boundingBox()),
    );
    expect(row.y + row.height / 2).toBeGreaterThan(list.y);
    expect(row.y + row.height / 2).toBeLessThan(list.y + list.height);
  });

  test.each(["phone", "phone held sideways"])(
    "a %s shows every choice and number without scrolling",
    async (size) => {
      const { page, hit, press } = await open({ ...sizes[size], name: "Maya" });
      await hit(page.getByRole("radio", { name: "Animals" }));
      await page.evaluate(() => document.fonts.ready.then(() => scrollTo(0, 0)));
      await expectInSight(page.locator(".levels .tile, .lengths .tile, .go .primary"), 6);
      await press("Play");
      await expectInSight(page.locator(".stat"), 4);
    },
  );

  test("large text on a phone breaks no word of the title or a card", async () => {
    const { page, hit, press } = await open({ ...sizes.phone, name: "Maya" });
    await page.evaluate(() => void (document.documentElement.style.fontSize = "150%"));
    await hit(page.getByRole("radio", { name: "Animals" }));
    await press("Play");
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    expect(await page.evaluate(brokenWords, "h1, .category")).toEqual([]);
  });

  test("a phone held sideways, with the browser's text at 150%, shows the whole game", async () => {
    const { page, context, hit, press, giveName } = await open(sizes["phone held sideways"]);
    // The browser's own setting, which media queries follow too.
    const tools = await context.newCDPSession(page);
    await tools.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
    await giveName("Maya");
    expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe("24px");
    await hit(page.getByRole("radio", { name: "Animals" }));
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    await press("Play");
    await expectInSight(page.locator(".stat"), 4);
    await hit(page.locator("button.stat").first());
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    expect(await page.evaluate(brokenWords, "h1, .category")).toEqual([]);
    await page.clock.runFor(LOOK_MS);
    await expectInSight(page.locator(".tool-next"), 1);
  });

  test("a long score is never broken", async () => {
    const { page, playTheme, pick } = await open({ ...sizes.phone, name: "Maya" });
    const cards = [0, 1].map((n) => ({
      name: `Rung ${n}`,
      values: Array(2).fill(n * 123_456_789_012_345),
    }));
    await playTheme({ ...ladder(), cards });
    await pick("win");
    for (const ms of [0, SHOWDOWN_MS]) {
      await page.clock.runFor(ms);
      expect([
        ...(await page.evaluate(brokenWords, "b")),
        ...(await page.evaluate(layoutFaults)),
      ]).toEqual([]);
    }
  });

  test("a card says how many rows it hides, and turns to them", async () => {
    const { page, hit, playTheme } = await open({
      viewport: { width: 375, height: 667 },
      name: "Maya",
    });
    const categories = [..."ABCDEFGHIJ"].map((name) => ({ name }));
    const cards = [1, 2].map((n) => ({ name: `Card ${n}`, values: Array(10).fill(n) }));
    await playTheme({ name: "Ten", categories, cards });
    const rows = await page.locator(".stat").all();
    const hidden = async () =>
      (await Promise.all(rows.map(isInSight))).filter((seen) => !seen).length;
    await expect
      .poll(
        async () => (await page.locator(".more").textContent()).trim() === `${await hidden()} more`,
      )
      .toBe(true);
    await hit(page.locator(".more"));
    expect(await isInSight(rows[9])).toBe(true);
  });

  test.each([
    [1920, 950],
    [1280, 800],
    [820, 1100],
    [320, 568],
  ])("the suggestion box answers in sight at %i x %i", async (width, height) => {
    const { page, sees, suggest } = await open({ viewport: { width, height }, name: "Maya" });
    await page.route("**/suggestions", (route) => route.abort());
    await suggest("Dragons");
    await sees("footer [role=status]", "cannot tell");
    await expectInSight(page.locator("footer [role=status]"), 1);
  });

  test("it plays by keyboard alone", async () => {
    const { page, sees } = await open();
    const { keyboard } = page;
    const tabTo = async (words, key = "Tab") => {
      for (let presses = 0; presses < 12; presses++) {
        await keyboard.press(key);
        if ((await page.evaluate(() => document.activeElement.textContent.trim())) === words)
          return;
      }
      throw new Error(`The keyboard never reached ${words}.`);
    };
    await keyboard.type("Maya\n");
    await sees(":focus", "Hello, Maya!");
    await tabTo("Change name");
    await keyboard.press("Tab");
    await keyboard.press("ArrowRight");
    await tabTo("Play");
    await keyboard.press("Enter");
    await sees(":focus", /^Weight/);
    await page.clock.runFor(1000);
    await keyboard.press("Space");
    await sees(STATUS, "Weight: Maya has");
    await page.clock.runFor(LOOK_MS);
    await tabTo("Next", "Shift+Tab");
    await keyboard.press("Enter");
    await sees(":focus", /^Weight/);

    await tabTo("Rules", "Shift+Tab");
    await keyboard.press("Enter");
    await sees(":focus", "Close");
    await keyboard.press("Escape");
    await sees(":focus", "Rules");
  });

  test.each([
    ["reduce", false],
    ["no-preference", true],
  ])("with the motion preference %s, cards move: %s", async (reducedMotion, moves) => {
    const { page, playTheme, pick } = await open({ reducedMotion, name: "Maya" });
    await playTheme();
    await pick("win");
    const animated = () =>
      [...document.querySelectorAll("*")].some(
        (element) => getComputedStyle(element).animationName !== "none",
      );
    expect(await page.evaluate(animated)).toBe(moves);
  });
});
