import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describeWithChromium, launchChromium } from "tooling/chromium";
import { startProgram } from "tooling/program";
import { expect, onTestFinished, test } from "vitest";

const pages = readdirSync(join(import.meta.dirname, "../dist"), { recursive: true }).filter(
  (file) => file.endsWith(".html") && !file.startsWith("playground"),
);

/**
 * Runs in the browser. All pages share their styles, so it puts one's body in place of the last, which
 * is many times quicker than loading it. Only a block of code may scroll sideways.
 */
async function tooWideIn(url) {
  const html = await (await fetch(url)).text();
  history.replaceState(null, "", url);
  document.body.replaceWith(new DOMParser().parseFromString(html, "text/html").body);
  await Promise.all([...document.images].map((image) => image.decode()));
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
    const faults = [];
    for (const width of [390, 320]) {
      const page = await browser.newPage({ viewport: { width, height: 700 } });
      await page.goto(site.url);
      for (const path of pages) {
        const parts = await page.evaluate(tooWideIn, new URL(path, site.url).href);
        if (parts.length > 0) faults.push(`${path} at ${width}: ${parts}`);
      }
    }
    expect(pages.length).toBeGreaterThan(100);
    expect(faults).toEqual([]);
  });
});
