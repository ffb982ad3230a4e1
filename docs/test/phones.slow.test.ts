import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describeWithChromium, launchChromium } from "tooling/chromium";
import { startProgram } from "tooling/program";
import { expect, onTestFinished, test } from "vitest";

const pages = readdirSync(join(import.meta.dirname, "../dist"), { recursive: true }).filter(
  (file) => file.endsWith(".html") && !file.startsWith("playground"),
);

/** Runs in the page. Only a block of code may scroll sideways. */
function tooWide() {
  document.body.style.removeProperty("display");
  const reach = (part) => part.getBoundingClientRect().left + part.scrollWidth;
  const scrolls = (part) => part.localName === "table" && part.scrollWidth > part.clientWidth + 1;
  return [...document.querySelectorAll("html, .col-content, table")]
    .filter((part) => reach(part) > innerWidth + 1 || scrolls(part))
    .map(({ localName }) => localName);
}

describeWithChromium("on a phone", () => {
  test("no page or table scrolls sideways", { timeout: 900_000 }, async () => {
    const [site, browser] = await Promise.all([
      startProgram(new URL("../serve.js", import.meta.url)),
      launchChromium(),
    ]);
    onTestFinished(() => Promise.all([site.stop(), browser.close()]));
    const page = await browser.newPage();
    // The navigation is hidden on a phone, and takes most of a page's time.
    await page.route("**/navigation.js", (route) => route.fulfill({ body: "" }));
    const faults = [];
    for (const path of pages) {
      await page.goto(new URL(path, site.url).href);
      for (const width of [390, 320]) {
        await page.setViewportSize({ width, height: 700 });
        const parts = await page.evaluate(tooWide);
        if (parts.length > 0) faults.push(`${path} at ${width}: ${parts}`);
      }
    }
    expect(pages.length).toBeGreaterThan(100);
    expect(faults).toEqual([]);
  });
});
