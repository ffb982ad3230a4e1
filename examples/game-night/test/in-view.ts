import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

const PHONES = [
  { width: 390, height: 720 },
  { width: 320, height: 568 },
];

/** Runs in the page. Names each element that is off the screen, clipped, covered or cut short. */
const outOfView = (elements: Element[]) =>
  elements.flatMap((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = [
      [x, top + 2],
      [x, bottom - 2],
      [left + 2, y],
      [right - 2, y],
    ];
    const seen = edges.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
    const whole = element.matches("input") || element.scrollWidth <= element.clientWidth;
    return seen && whole ? [] : `${element.className} "${element.textContent}" at ${top}`;
  });

/** Runs in the page. A sea's squares and a card's rows are as large as the screen allows. */
const tooSmall = (controls: Element[]) =>
  controls
    .filter((control) => control.getBoundingClientRect().height < 44)
    .map(({ textContent }) => textContent);

/** Checks that all of these can be seen together on each phone, with no scrolling. */
export async function expectInView(name: string, page: Page, ...wanted: Locator[]) {
  for (const locator of wanted) await locator.first().waitFor();
  for (const phone of PHONES) {
    await page.setViewportSize(phone);
    await page.evaluate(async () => {
      await document.fonts.ready;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${name}-${phone.width}.png` });

    const where = `${name} at ${phone.width}`;
    const size = await page.evaluate(() => {
      const { scrollWidth: width, scrollHeight: height } = document.documentElement;
      return { width, height };
    });
    expect.soft(size, where).toEqual(phone);
    for (const locator of wanted) {
      expect.soft(await locator.count(), where).toBeGreaterThan(0);
      expect.soft(await locator.evaluateAll(outOfView), where).toEqual([]);
    }
    expect.soft(await page.locator(".button:visible").evaluateAll(tooSmall), where).toEqual([]);
  }
}

/** The rule for a table: what just happened, whose turn it is and what to tap are in view together. */
export function expectTableInView(name: string, page: Page, ...wanted: Locator[]) {
  const always = [".turn", "[role=log] p:last-child", ".bar .button", ".company .name"];
  return expectInView(name, page, ...always.map((part) => page.locator(part)), ...wanted);
}
