import { STILLNESS_MS } from "drawings/taps";
import { describeWithChromium } from "tooling/chromium";
import { expect, test } from "vitest";
import { useBrowser } from "./browser.js";
import { SHOWDOWN_MS } from "./player.js";
import { ladder } from "./sample-themes.js";

describeWithChromium("a child's taps", () => {
  const open = useBrowser();

  async function openPhone(options = {}) {
    const user = await open({ viewport: { width: 390, height: 720 }, hasTouch: true, ...options });
    const { page } = user;
    let spot;
    /** Taps one spot over and over, whatever comes to lie under it. */
    async function keepTapping(times, gapMs) {
      for (let count = 0; count < times; count++) {
        await page.touchscreen.tap(...spot);
        await page.clock.runFor(gapMs);
      }
    }
    async function tapAt(locator, times, gapMs = 200) {
      const { x, y, width, height } = await locator.boundingBox();
      spot = [x + width / 2, y + height / 2];
      await page.clock.runFor(1500);
      await keepTapping(times, gapMs);
    }
    const doubleTap = (name) => tapAt(page.getByRole("button", { name, exact: true }).first(), 2);
    return { ...user, tapAt, doubleTap };
  }

  test("a double tap is one action", async () => {
    const { page, sees, text, doubleTap } = await openPhone();
    await page.getByLabel("What is your name?").fill("Maya");
    await doubleTap("Let’s go");
    await doubleTap("Rules");
    expect(await text("dialog h2")).toBe("How to play");
    await doubleTap("Close");
    await doubleTap("Play");
    await sees(".table", /Your turn.*Round 1/);
    await doubleTap("Restart");
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
    await doubleTap("Back to my game");
    await sees(".table", /Your turn.*Round 1/);
    await doubleTap("Mute");
    await sees("header", "Unmute");
  });

  test("tapping on through the last showdown leaves the result on show", async () => {
    const { page, text, playTheme, tapAt, doubleTap } = await openPhone({
      name: "Maya",
    });
    const categories = ["A", "B", "C", "D"].map((name) => ({ name }));
    const cards = [1, 2].map((n) => ({ name: `Card ${n}`, values: [n, n, n, n] }));
    await playTheme({ ...ladder(), categories, cards });
    await tapAt(page.locator("button.stat").nth(2), 12, 400);
    await page.locator(".end").waitFor();
    // The finger wanders, over the places of all the buttons that would end it.
    const buttons = await page.locator(".end button, header .tool-restart").all();
    for (let round = 0; round < 3; round++) {
      for (const button of buttons) {
        const { x, y } = await button.evaluate((element) => element.getBoundingClientRect());
        await page.touchscreen.tap(x + 20, y + 20);
        await page.clock.runFor(900);
      }
    }
    expect(await text(".end h2")).toMatch("wins!");
    await page.clock.runFor(STILLNESS_MS);
    await doubleTap("Play again");
    expect(await text(".banner")).toMatch("Your turn");
  });

  test("tapping any button at any pace never ends a match, or opens a deck", async () => {
    const { page, playTheme, pick, tapAt } = await openPhone({ name: "Maya" });
    await playTheme(ladder(40));
    await pick("win");
    await page.clock.runFor(SHOWDOWN_MS);
    const stored = () => page.evaluate(() => JSON.parse(sessionStorage["trumps.v1.duel"]).match);
    const before = await stored();
    for (const name of [
      ...["Finish", "Hold to finish", "Close", "Restart", "My own cards", "Hold to edit Ladder"],
      ...["Close", "Play", "Hold for a new game", "Keep playing"],
    ])
      await tapAt(
        page.getByRole("button", { name, exact: true }).first(),
        /^Hold/.test(name) ? 3 : 1,
        2000,
      );
    expect([await stored(), await page.locator(".table").count()]).toEqual([before, 1]);
  });

  test("the browser's Back leaves one screen, and its history does not grow", async () => {
    const { page, press, sees } = await openPhone({ name: "Maya" });
    await press("Play");
    for (const step of ["Rules", "Close", "Rules"]) await press(step);
    await page.goBack();
    await page.locator("dialog").waitFor({ state: "detached" });
    await page.reload();
    await page.locator(".table").waitFor();
    await page.goBack();
    await sees("main", /Hello, Maya!.*Back to my game/);
    await page.goBack();
    expect(page.url()).toBe("about:blank");
  });

  test("a result that is reloaded takes a tap at once", async () => {
    const { page, sees, playTheme, pick } = await openPhone({ name: "Maya" });
    await playTheme(ladder(2));
    await pick("win");
    await page.clock.runFor(SHOWDOWN_MS);
    await page.reload();
    await page.getByRole("button", { name: "Play again" }).tap();
    await sees(".banner", "Your turn");
  });

  test("Enter pressed twice on Play picks nothing", async () => {
    const { page, text } = await open({ name: "Maya" });
    await page.getByRole("button", { name: "Play" }).focus();
    await page.keyboard.press("Enter");
    await page.clock.runFor(200);
    await page.keyboard.press("Enter");
    expect(await text(".banner")).toMatch("Your turn");
  });
});
