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
  players,
  press,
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
      const opened = await open(server.byName, "Ann", "Simple", "No limit");
      const { link } = opened;
      const [bo, cy] = [await join(link, "Bo"), await join(link, "Cy")];
      await press(button(opened.page, "Start"));
      await textOf(headline(bo)).toBe("Waiting for Ann");

      // With no limit on a turn, Ann's closed tab holds the others up once.
      await opened.page.close();
      await textOf(headline(bo)).toBe("Ann is away");
      await textOf(bo.getByRole("timer")).toMatch(/^0:[0-2]\d$/);
      for (const page of [bo, cy])
        await textOf(latest(page)).toMatch(/^A bot moves for Ann\. Ann rolls/);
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
      await textOf(ann.getByRole("status")).toBe("For a rematch: Bo");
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
      await textOf(di.getByRole("status")).toBe("For a rematch: Ann, Bo, Cy");
      await press(button(di, "Not me"));
      await textOf(log(di)).toContain("Di has no seat in the next game.");
      await textOf(log(ann)).toContain("Game 3");
      expect(await colours(ann)).toEqual(before.slice(0, 3));
    },
  );
});
