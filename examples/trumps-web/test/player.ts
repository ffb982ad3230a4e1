import { PAUSE_MS, STILLNESS_MS } from "drawings/taps";
import { expect } from "vitest";
import { HOLD_MS } from "../src/page/parts/button.js";
import { ladder } from "./sample-themes.js";

/** What a player does and sees. With `touch` they tap, and otherwise click. */
export function player(page, touch = false) {
  async function hit(locator) {
    // Long enough for the tap not to be taken for a repeat of the last.
    await page.clock.runFor((await page.locator(".end").count()) ? STILLNESS_MS : PAUSE_MS);
    await (touch ? locator.tap() : locator.click());
  }
  const text = async (selector) =>
    (await page.locator(selector).textContent()).replace(/\s+/g, " ").trim();
  const press = (name, within = "body") =>
    hit(page.locator(within).getByRole("button", { name, exact: true }));

  async function openFile(content, name = "mine.json") {
    if (!(await page.locator(".editor").isVisible())) await press("My own cards");
    const asIs = typeof content === "string" || Buffer.isBuffer(content);
    const buffer = Buffer.from(asIs ? content : JSON.stringify(content));
    await page
      .getByLabel(/Open a file|Fill from a file/)
      .setInputFiles({ name, mimeType: "", buffer });
  }

  return {
    hit,
    text,
    press,
    openFile,
    async hold(name) {
      await page.getByRole("button", { name }).hover();
      await page.mouse.down();
      await page.locator(".held").waitFor();
      await page.clock.runFor(HOLD_MS);
      await page.mouse.up();
    },
    /** Waits until the element's text holds these words, or matches this pattern. */
    sees: (selector, words) => expect.poll(() => text(selector)).toMatch(words),
    async giveName(name) {
      await page.getByLabel("What is your name?").fill(name);
      await press("Let’s go");
    },
    async playTheme(theme = ladder()) {
      await openFile(theme);
      await press(/^Take/);
      await press("Use these cards");
      await page.locator("main").getByRole("radio", { name: theme.name, checked: true }).waitFor();
      await press("Play");
      await page.locator(".table").waitFor();
    },
    /** Picks the category of a ladder that wins the showdown, or that loses it. */
    async pick(outcome: "win" | "lose") {
      const [mine, theirs] = (await page.locator(".card h3").allTextContents()).map((name) =>
        Number(name.replace("Rung ", "")),
      );
      const up = mine > theirs === (outcome === "win");
      await hit(page.getByRole("button", { name: up ? /^Up/ : /^Down/ }));
      return { mine, theirs, up };
    },
    async suggest(idea) {
      await page.getByLabel("Suggest a theme").fill(idea);
      await press("Send");
    },
  };
}

export const SHOWDOWN_MS = 4600;
export const THINKING_MS = 2000;
export const STATUS = "main .unseen[role=status]";
