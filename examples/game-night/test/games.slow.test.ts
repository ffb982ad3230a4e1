import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { describeWithChromium } from "tooling/chromium";
import { expect, it } from "vitest";
import {
  button,
  finishGoose,
  headline,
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
import { startServer } from "./server.js";

async function expectUsable(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

describeWithChromium("whole games", () => {
  const { visit, open, join } = useFriends();

  it(
    "four browsers and a bot finish Goose across a killed server, and have a rematch",
    LONG,
    async () => {
      const server = await startServer();
      // Nobody can win on this board in fewer than seven throws, so the kill comes in mid-game.
      const { page: ann, link } = await open(server.url, "Ann", "Snakes and Ladders", "No limit");
      const pages = [ann, await join(link, "Bo"), await join(link, "Cy"), await join(link, "Di")];
      await press(button(ann, "Add a bot"));
      await textOf(players(ann)).toContain("Bot 1");
      await expectUsable(ann);
      await press(button(ann, "Start"));

      // The server dies while the bot owes a move.
      for (const page of pages) await move(button(page, "Roll"), [page]);
      const before = await story(pages[3]);
      await server.kill();
      for (const page of pages) await textOf(page.getByRole("alert")).toContain("No connection");
      await server.restart();
      for (const page of pages) await page.getByRole("alert").waitFor({ state: "detached" });

      await finishGoose(pages);

      for (const page of pages) await button(page, "Rematch").waitFor();
      const told = await story(ann);
      for (const page of pages) expect(await story(page)).toEqual(told);
      expect(told.slice(0, before.length)).toEqual(before);
      const names = ["Ann", "Bo", "Cy", "Di", "Bot 1"];
      const rollers = told.flatMap((line) => /^(.+?) rolls/.exec(line)?.[1] ?? []);
      expect(rollers).toEqual(rollers.map((_, turn) => names[turn % 5]));
      const winner = rollers.at(-1);
      expect(
        await ann.getByRole("img", { name: "The board" }).getAttribute("aria-label"),
      ).toContain(`${winner} is on 100.`);
      for (const [seat, page] of pages.entries()) {
        await textOf(headline(page)).toBe(names[seat] === winner ? "You win!" : `${winner} wins!`);
      }
      await expectUsable(ann);

      await press(button(ann, "Rematch"));
      await textOf(headline(pages[1])).toBe("Your turn");
    },
  );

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
    await textOf(pages[1].getByRole("log")).toContain("Ann picks");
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
      const { page: ann, link } = await open(url, "Ann", "Battleship", "No limit");
      const bo = await join(link, "Bo");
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
      await textOf(headline(watcher)).toBe("Bo wins!");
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
    await textOf(bo.getByRole("log")).toContain("Ann rolls");
  });
});
