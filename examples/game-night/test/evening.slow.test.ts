import { setTimeout } from "node:timers/promises";
import { describeWithChromium } from "tooling/chromium";
import { expect, it } from "vitest";
import {
  button,
  finishGoose,
  headline,
  latest,
  log,
  LONG,
  move,
  nextToMove,
  outlook,
  players,
  press,
  ships,
  story,
  textOf,
  useFriends,
} from "./friends.js";
import { expectInView, expectTableInView } from "./in-view.js";
import { startServer } from "./server.js";

const colours = (page) =>
  players(page)
    .getByRole("listitem")
    .evaluateAll((seats) =>
      seats
        .map((seat) => [
          seat.querySelector("b").textContent,
          getComputedStyle(seat).getPropertyValue("--colour"),
        ])
        .sort(),
    );

describeWithChromium("an evening", () => {
  const { visit, open, join, takeSeat, newTab } = useFriends();

  it(
    "has Goose and then Trumps at one link, through a closed tab and a stopped server",
    LONG,
    async () => {
      const server = await startServer();
      // Nobody can win on this board in fewer than three throws.
      const opened = await open(server.byName, "Ann", "Simple", "45 s");
      const { link } = opened;
      const [bo, cy] = [await join(link, "Bo"), await join(link, "Cy")];
      await press(button(opened.page, "Start"));
      await textOf(headline(bo)).toBe("Waiting for Ann");

      // Ann's closed tab holds the others up for one turn.
      await opened.page.close();
      await textOf(headline(bo)).toBe("Ann is away");
      await textOf(bo.getByRole("timer")).toMatch(/^0:[34]\d$/);
      for (const page of [bo, cy])
        await textOf(log(page)).toContain("Ann ran out of time. A bot moves for Ann. Ann rolls");
      await expectTableInView("stand-in", bo, button(bo, "Roll"));
      await move(button(bo, "Roll"), [bo, cy]);
      await move(button(cy, "Roll"), [cy]);
      await textOf(headline(bo)).toBe("Your turn");

      const ann = await newTab(opened.page, server.byName);
      const way = ann.getByRole("list", { name: "Your games" }).getByRole("link");
      await textOf(way).toMatch(/Goose: under way\s+Ann, Bo, Cy/);
      await expectInView("home-again", ann, way);
      await press(way);
      const pages = [ann, bo, cy];
      for (const page of pages) await textOf(latest(page)).toBe("Ann is back.");

      const di = await visit(link);
      await finishGoose(pages);
      const goose = await story(ann);
      for (const page of [bo, cy, di]) await expect.poll(() => story(page)).toEqual(goose);
      const rollers = goose.flatMap((line) => /(\w+) rolls/.exec(line)?.[1] ?? []);
      expect(rollers).toEqual(rollers.map((_, turn) => ["Ann", "Bo", "Cy"][turn % 3]));
      expect(goose.filter((line) => line.includes("A bot moves"))).toHaveLength(2);

      await press(button(bo, "Rematch"));
      await textOf(outlook(ann)).toMatch(/Waiting for\s+Ann and Cy\s+0:[0-3]\d/);
      await expectTableInView("vote", ann, ann.locator(".ending > *"));
      await press(button(ann, "New game"));
      for (const name of ["Trumps", "15 s"]) await ann.getByRole("radio", { name }).check();
      await expectInView("new-game", ann, button(ann, "Play this"), button(ann, "Close"));
      await press(button(ann, "Play this"));
      await takeSeat(di, "Di");
      pages.push(di);
      await press(button(ann, "Start"));

      await textOf(headline(ann)).toBe("Your turn");
      await server.kill();
      for (const page of pages) await textOf(page.getByRole("alert")).toContain("No connection");
      await setTimeout(16_000);
      for (const page of pages) {
        expect(await page.getByRole("alert").innerText()).toContain("No connection");
        expect([await headline(page).count(), await page.getByRole("timer").count()]).toEqual([
          1, 0,
        ]);
      }
      await server.restart();
      for (const page of pages) await textOf(log(page)).toContain("The server was down");
      await move(ann.locator("button.stat").first(), pages);

      for (let page; (page = await nextToMove(pages));)
        await move(page.locator("button.stat").first(), pages);
      const trumps = await story(ann);
      for (const page of pages) await expect.poll(() => story(page)).toEqual(trumps);
      expect(trumps.join("\n")).not.toMatch(/bot moves|out of time/);
      expect(trumps.at(-1)).toMatch(/Nobody else has any cards|last round|nobody with a card/);
      await expectTableInView("trumps-end", ann, ann.locator(".ending > *, .showdown b"));

      // A rematch is for those who want one, and they keep their colours.
      const before = await colours(ann);
      for (const page of [ann, bo, cy]) await press(button(page, "Rematch"));
      await textOf(outlook(di)).toMatch(/Waiting for\s+Di\s/);
      await press(button(di, "Not me"));
      await textOf(log(di)).toContain("Di has no seat in the next game.");
      await textOf(log(ann)).toContain("Game 3");
      expect(await colours(ann)).toEqual(before.slice(0, 3));
    },
  );

  it("shows who is awaited, who will be in charge and who wants a seat", LONG, async () => {
    const long = "W".repeat(30);
    const { page: ann, link } = await open((await startServer()).url, "Ann", "Simple", "No limit");
    const [bo, cy] = [await join(link, long), await join(link, "Cy")];
    await press(button(ann, "Start"));
    await headline(ann).waitFor();
    const di = await visit(link);
    await press(button(di, "Ask for a seat"));
    await di.getByLabel("Your name").fill("Di");
    await press(button(di, "Ask"));
    await textOf(outlook(ann)).toMatch(/^Di\s+wants a seat$/);
    await press(button(di, "No seat for me"));
    await textOf(outlook(ann)).toBe("");
    await press(button(di, "Ask for a seat"));
    await press(button(di, "Ask"));
    await finishGoose([ann, bo, cy]);

    await textOf(outlook(cy)).toMatch(/^Ann\s+can pick a new game/);
    await press(button(cy, "Rematch"));
    await textOf(outlook(cy)).toMatch(
      /^Rematch\? Waiting for\s+Ann and W+\s+0:\d\d\s+Cy\s+will be in charge\s+0:\d\d\s+Di\s+wants/,
    );
    await expectInView(
      "between",
      cy,
      cy.locator(".outlook p, .outlook b, .ending > *"),
      latest(cy),
    );

    // Saying no is not leaving: Ann watches the rematch, and can ask to play the one after it.
    await press(button(ann, "Not me"));
    await press(button(bo, "Rematch"));
    await textOf(outlook(cy)).toMatch(/^The rematch is next\s+0:\d\d\s+Ann\s+can pick/);
    await textOf(log(di)).toContain("Game 2");
    await textOf(players(di)).toMatch(/Di\s+you/);
    await expectInView("sitting-out", ann, button(ann, "Ask for a seat"), latest(ann));
  });

  it("takes nothing from a phone that is locked while its clock has time", LONG, async () => {
    const { url } = await startServer();
    const tables = [];
    for (const limit of ["2 min", "No limit"]) {
      const { page: ann, link } = await open(url, "Ann", "Battleship", limit);
      const bo = await join(link, "Bo");
      await press(button(ann, "Start"));
      for (const page of [ann, bo]) await press(button(page, "Random"));
      await press(button(bo, "Ready"));
      await textOf(headline(bo)).toBe("Waiting for Ann");
      tables.push({ ann, bo, link, placed: await ships(ann), told: await story(bo) });
      await ann.goto("about:blank");
      await textOf(headline(bo)).toBe("Ann is away");
    }
    await setTimeout(25_000);

    for (const { ann, bo, link, placed, told } of tables) {
      expect(await story(bo)).toEqual(told);
      await ann.goto(link);
      await press(button(ann, "Ready"));
      await textOf(log(ann)).toContain("won the toss");
      expect(await ships(ann)).toEqual(placed);
    }
  });
});
