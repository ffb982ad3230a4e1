import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { describeWithChromium } from "tooling/chromium";
import { expect, it } from "vitest";
import {
  button,
  finishGoose,
  headline,
  latest,
  LONG,
  move,
  nextToMove,
  players,
  press,
  square,
  story,
  textOf,
  useFriends,
} from "./friends.js";
import { expectInView } from "./in-view.js";
import { startServer } from "./server.js";

async function expectUsable(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

describeWithChromium("whole games", () => {
  const { visit, open, join } = useFriends();

  it("plays Goose on for places, and names no winner before the token is home", LONG, async () => {
    const { url } = await startServer();
    const { page: ann, link } = await open(url, "Ann", "Simple", "No limit", "Play on for places");
    const pages = [ann, await join(link, "Bo"), await join(link, "Cy")];
    await expectUsable(ann);
    const watcher = await visit(link);
    await watcher.emulateMedia({ reducedMotion: "no-preference" });
    await press(button(ann, "Start"));
    await headline(watcher).waitFor();
    await watcher.evaluate(() => {
      const seen = (window.seen = new Set());
      new MutationObserver(() => {
        const winner = /(\w+) wins!/.exec(document.body.innerText)?.[1];
        const board = document.querySelector(".goose-board").ariaLabel;
        if (winner) seen.add(new RegExp(`${winner} is on (\\d+)`).exec(board)[1]);
      }).observe(document.body, { subtree: true, childList: true, characterData: true });
    });

    await finishGoose(pages);
    await textOf(headline(watcher)).toMatch(/wins!/);
    expect(await watcher.evaluate(() => [...window.seen])).toEqual(["63"]);
    const places = (await players(watcher).locator("small").allInnerTexts()).sort();
    expect(places).toEqual(["1st", "2nd", "3rd"]);
    await expectUsable(ann);
  });

  it("finishes Trumps for three, with a player who leaves and comes back", LONG, async () => {
    const { url } = await startServer();
    const { page: ann, link } = await open(url, "Ann", "Trumps", "No limit");
    const pages = [ann, await join(link, "Bo"), await join(link, "Cy")];
    await press(button(ann, "Start"));
    await textOf(headline(ann)).toBe("Your turn");
    await expectUsable(ann);

    await press(button(ann, "Menu"));
    await press(button(ann, "Leave"));
    await textOf(players(pages[1])).toContain("left");
    await textOf(pages[1].getByRole("log")).toContain("A bot moves for Ann. Ann picks");
    await press(button(ann, "Take my seat back"));
    await textOf(players(pages[1])).not.toContain("left");

    for (let page; (page = await nextToMove(pages));)
      await move(page.locator("button.stat").first(), pages);
    for (const page of pages) await button(page, "Rematch").waitFor();
    expect((await story(ann)).at(-1)).toMatch(/wins|draw/);
    await expectUsable(ann);
  });

  it(
    "finishes Battleship with a fleet laid by hand, and shows a watcher no ship",
    LONG,
    async () => {
      const { url } = await startServer();
      const { page: ann, link } = await open(
        url,
        "Ann",
        "Battleship",
        "No limit",
        "Secret sinkings",
      );
      const long = "W".repeat(30);
      const bo = await join(link, long);
      await press(button(ann, "Start"));

      await press(square(ann, "J1"));
      await textOf(ann.locator(".refused")).not.toBe("");
      await expectUsable(ann);
      for (const name of ["A1", "A2", "A3", "A4"]) await press(square(ann, name));
      await ann.getByRole("radio", { name: "Down" }).check();
      await press(square(ann, "J1"));
      await press(button(ann, "Ready"));
      await press(button(bo, "Random"));
      await press(button(bo, "Ready"));

      const watcher = await visit(link);
      await textOf(watcher.getByRole("log")).toContain("won the toss");
      expect(await watcher.locator(".ship").count()).toBe(0);

      // Bo knows where Ann's ships are. Ann keeps to the diagonals, which cannot sink a fleet.
      const targets = new Map([
        [bo, "A1 B1 C1 D1 E1 A2 B2 C2 D2 A3 B3 C3 A4 B4 C4 J1 J2".split(" ")],
        [
          ann,
          [..."ABCDEFGHIJ"].flatMap((column, y) => [`${column}${y + 1}`, `${column}${10 - y}`]),
        ],
      ]);
      for (let page; (page = await nextToMove([ann, bo]));) {
        await move(square(page, targets.get(page).shift()), [ann, bo]);
      }
      await textOf(headline(bo)).toBe("You win!");
      await textOf(headline(watcher)).toBe(`${long} wins!`);
      await expectInView("long-winner", watcher, headline(watcher), button(watcher, "Menu"));
      const hidden = await headline(watcher).evaluate((h2) => h2.scrollHeight - h2.clientHeight);
      expect(hidden).toBeLessThan(5);
      expect((await story(bo)).filter((line) => line.endsWith("sank a ship!"))).toHaveLength(5);
      await textOf(players(bo)).toContain("0 ships");
      await expectInView(
        "battle-end",
        bo,
        bo.locator(".turn, .bar .button, .water, .ending > *"),
        latest(bo),
      );
      await expectUsable(bo);
    },
  );

  it("has a bot move for whoever runs out of time, and turns a wrong link away", LONG, async () => {
    const { url } = await startServer();
    const lost = await visit(`${url}#nowhere`);
    await textOf(lost.getByRole("heading", { level: 2 })).toBe("You cannot get in");
    await lost.getByRole("link", { name: "Home" }).click();
    await button(lost, "Open a room").waitFor();
    await expectUsable(lost);

    const { page: ann, link } = await open(url, "Ann", "15 s");
    const bo = await join(link, "Bo");
    await press(button(ann, "Start"));
    await textOf(bo.getByRole("log")).toContain(
      "Ann ran out of time. A bot moves for Ann. Ann rolls",
    );
  });
});
