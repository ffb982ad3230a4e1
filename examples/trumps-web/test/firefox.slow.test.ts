import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { PAUSE_MS } from "drawings/taps";
import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { startSite } from "./site.js";

const executablePath =
  process.env.FIREFOX_PATH ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => [join(folder, "firefox-esr"), join(folder, "firefox")])
    .find((path) => existsSync(path));

// Playwright drives only its own build of Firefox. The clock is the real one.
test.skipIf(!executablePath)(
  "a whole match in Firefox, and a parent's deck",
  { timeout: 400_000 },
  async () => {
    const site = await startSite();
    onTestFinished(site.stop);
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath,
      timeout: 120_000,
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (fault) => faults.push(fault));
    const text = (selector) => page.$eval(selector, ({ textContent }) => textContent);
    async function click(selector) {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      await page.locator(selector).click();
    }

    await page.setViewport({ width: 1024, height: 768 });
    await page.goto(site.url);
    await page.locator("#name").fill("Maya");
    await click("::-p-text(Let’s go)");
    await click(".lengths label:last-child");
    await click(".go .primary");

    let showdowns = 0;
    while (true) {
      await page.waitForSelector('.end, [data-phase="choosing"], [data-phase="showing"]');
      if (await page.$(".end")) break;
      if (await page.$('[data-phase="choosing"]')) await click("button.stat");
      await page.waitForSelector('[data-phase="showing"]');
      expect(await text("main [role=status]")).toMatch(/Maya has .*Robot Pip has/);
      showdowns++;
      await page.waitForSelector("[data-skippable]");
      await page.click(".tool-next");
      await page.waitForSelector('[data-phase="showing"]', { hidden: true });
    }
    // Twelve wins in a row would end it sooner.
    expect([12, 14, 15]).toContain(showdowns);
    expect(await text(".end h2")).toMatch(/^(Maya|Robot Pip) wins!$/);
    await page.reload();
    await page.waitForSelector(".end .row", { visible: true });
    await click("::-p-text(Change cards)");

    await click("::-p-text(My own cards)");
    const field = await page.waitForSelector(".buttons input");
    await field.uploadFile(fileURLToPath(new URL("../public/sample-deck.csv", import.meta.url)));
    await click("::-p-text(Take 6 cards)");
    await click("::-p-text(Use these cards)");
    await click(".go .primary");
    await page.waitForSelector(".table");
    expect(await text(".mine ul")).toMatch("Naps a day");
    expect(faults).toEqual([]);
  },
);
