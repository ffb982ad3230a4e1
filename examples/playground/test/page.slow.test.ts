import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { formatSquare, play, squaresOf, stateOf } from "battleship-rules";
import { unwrap, viewOf } from "goose-rules";
import { winOdds } from "goose-rules/analysis";
import type { Page } from "playwright-core";
import { describeWithChromium } from "tooling/chromium";
import { describe, expect, it } from "vitest";
import * as battleship from "../src/page/battleship/driver.js";
import * as ghostDoor from "../src/page/ghost-door/driver.js";
import * as goose from "../src/page/goose/driver.js";
import { percents } from "../src/page/percent.js";
import { desktop, phone, textOf, usePlayground } from "./browser.js";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const chances = (page: Page) => page.getByRole("list", { name: "Chance of winning" }).locator("b");
const story = (page: Page) => expect.poll(() => page.getByRole("log").locator("p").allInnerTexts());
const select = (page: Page, name: string) => page.getByRole("combobox", { name });

describeWithChromium("the playground", () => {
  const open = usePlayground();

  describe("Goose", () => {
    const start = (seed: number) => goose.start(["Ann", "Bo"], { board: "traditional" }, seed);
    const board = (page: Page) => page.getByRole("img", { name: "The board" });
    const tokens = (page: Page) => expect.poll(() => board(page).getAttribute("aria-label"));

    it("is played to the end by keyboard, with the package's story and odds at each turn", async () => {
      const page = await open("?seed=1");
      const table = unwrap(goose.solve(start(1).game.setup));
      await expect.poll(() => chances(page).allInnerTexts()).toEqual(["39.4%", "38.0%", "22.6%"]);
      await button(page, "Roll for Ann").focus();

      for (let match = start(1); match.turn.kind === "players";) {
        match = goose.roll(match, match.turn.seats[0]);
        await page.keyboard.press("Enter");
        const { wins, draw } = winOdds(table, viewOf(match, 0));
        await expect.poll(() => chances(page).allInnerTexts()).toEqual(percents([...wins, draw]));
        await story(page).toEqual(["Ann starts.", ...goose.follow(match).story]);
      }
      for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
      await tokens(page).toBe("The board. Ann is on 0. Bo is on 0.");
    });

    it("keeps a win in sight through clicks too many", async () => {
      const page = await open("?seed=70");
      const { x, y } = await button(page, "Roll for Ann").boundingBox();
      // They are apart, or they would count as one.
      for (let click = 0; click < 8; click++)
        await page.mouse.click(x + 20 + 30 * (click % 2), y + 20);
      await button(page, /wins!/).waitFor();
      await tokens(page).toContain("is on 63");
    });

    it("names no winner until the token has arrived", async () => {
      const page = await open("?seed=70", { reducedMotion: "no-preference" });
      const boardAtTheNews = await button(page, "Roll for Ann").evaluate(
        (roll) =>
          new Promise((resolve) => {
            new MutationObserver(() => {
              if (!/wins/i.test(roll.closest(".card").textContent)) return;
              resolve(document.querySelector("[aria-label^='The board']").ariaLabel);
            }).observe(document.body, { subtree: true, childList: true, characterData: true });
            for (let click = 0; click < 8; click++) roll.click();
          }),
      );
      expect(boardAtTheNews).toContain("is on 63");
    });

    it("says whether six players' chances are exact or estimated", async () => {
      const page = await open("?seed=1&board=snakesAndLadders&players=4");
      await expect
        .poll(() => chances(page).allInnerTexts())
        .toEqual(["26.0%", "25.3%", "24.7%", "24.0%"]);
      await select(page, "Players").selectOption("Six");
      await expect.poll(() => chances(page).count()).toBe(6);
      await textOf(page.locator(".odds h3")).toBe("Exact chance of winning");

      await select(page, "Board").selectOption("Kata");
      await textOf(page.locator(".odds")).toMatch(/^Estimated chance.*within 0\.\d points/s);
      const before = await chances(page).allInnerTexts();
      await button(page, "Roll for Ann").click();
      await expect.poll(() => chances(page).allInnerTexts()).not.toEqual(before);
    });

    it("shows its seed, links to the same game and to the docs, and names a wrong seed", async () => {
      const page = await open("?seed=-3&players=5");
      await textOf(page.getByText(/^Seed /)).toContain("Seed -3");
      const target = (name: string) =>
        page.getByRole("link", { name, exact: true }).evaluate((link) => link.href);
      expect(await target("a link to this game")).toMatch(
        /\?seed=-3&board=traditional&players=5&finish=first#goose$/,
      );
      expect(await target("Docs")).toMatch(/\/docs\/$/);
      await textOf((await open("?seed=three")).getByRole("alert")).toContain("seed=three");
    });

    it("walks a token over the squares to where the rules put it", async () => {
      const page = await open("?seed=1", { reducedMotion: "no-preference" });
      const labels = await board(page).evaluateHandle((svg) => {
        const seen: string[] = [];
        const note = () => seen.push(svg.getAttribute("aria-label") ?? "");
        new MutationObserver(note).observe(svg, { attributes: true });
        return seen;
      });
      await button(page, "Roll for Ann").click();
      const [ann] = viewOf(goose.roll(start(1), 0), 0).positions;
      await tokens(page).toBe(`The board. Ann is on ${ann}. Bo is on 0.`);
      expect((await labels.jsonValue())[0]).toBe("The board. Ann is on 1. Bo is on 0.");
    });

    it("plays on while three players are solved for, and drops that work when asked for other odds", async () => {
      const page = await open("?seed=1");
      await select(page, "Players").selectOption("Three");
      await button(page, "Roll for Ann").click();
      await textOf(page.getByRole("log")).toContain("Ann rolls");
      expect(await page.getByRole("progressbar").count()).toBe(1);
      expect(await page.locator(".odds h3").innerText()).toBe("Chance of winning");

      page.once("dialog", (dialog) => dialog.accept());
      await select(page, "Players").selectOption("Two");
      await select(page, "Board").selectOption("Kata");
      await expect.poll(() => chances(page).allInnerTexts()).toEqual(["51.2%", "48.8%"]);
    });

    it("rolls by itself on autoplay, but only while it is in sight", async () => {
      const page = await open("?seed=1");
      await page.clock.install();
      await page.getByRole("checkbox", { name: "Autoplay" }).check();
      await tokens(page).toMatch(/Ann is on [1-9].*Bo is on [1-9]/);

      const throws = () => page.locator(".goose .story p").count();
      async function throwsInAWhile() {
        await page.clock.runFor(200);
        const before = await throws();
        await page.clock.runFor(2000);
        return (await throws()) - before;
      }
      await page.getByRole("link", { name: "Ghost Door" }).click();
      await button(page, "Door 1").waitFor();
      expect(await throwsInAWhile()).toBe(0);
      await page.goBack();
      await button(page, /^Roll for/).waitFor();
      expect(await throwsInAWhile()).toBeGreaterThan(0);
      // A headless browser never hides a page.
      await page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
      });
      expect(await throwsInAWhile()).toBe(0);
    });

    it("shows a throw's estimated chances together with the throw, and then refines them", async () => {
      const page = await open("?seed=1&players=6");
      await textOf(page.locator(".odds")).toContain("10,000 times");
      const shown = await button(page, "Roll for Ann").evaluate(async (roll) => {
        roll.click();
        await Promise.resolve();
        return [...document.querySelectorAll(".odds .bars b")].map((b) => b.textContent);
      });
      const names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];
      const view = viewOf(goose.roll(goose.start(names, { board: "traditional" }, 1), 0), 0);
      const [rough, fine] = [goose.estimate(view, 500), goose.refine(view)].map(({ wins, draw }) =>
        percents([...wins, draw]).slice(0, 6),
      );
      expect(shown.slice(0, 6)).toEqual(rough);
      await expect
        .poll(async () => (await chances(page).allInnerTexts()).slice(0, 6))
        .toEqual(fine);
    });

    it("plays on for places", async () => {
      const page = await open("?seed=1&board=kata&players=4&finish=all");
      let match = goose.start(["Ann", "Bo", "Cy", "Di"], { board: "kata", finish: "all" }, 1);
      let throws = 0;
      for (; match.turn.kind === "players"; throws++)
        match = goose.roll(match, match.turn.seats[0]);
      await button(page, "Roll for Ann").evaluate((roll, throws) => {
        while (throws--) roll.click();
      }, throws);
      const { places, setup } = viewOf(match, 0);
      await expect
        .poll(() => page.getByRole("list", { name: "Places" }).locator("li").allInnerTexts())
        .toEqual([1, 2, 3, 4].map((place) => `${place}. ${setup.players[places.indexOf(place)]}`));
    });

    it("says so if the worker does not load, and can still be played", async () => {
      const page = await open("?seed=1");
      await page.route("**/worker-*.js", (route) => route.abort());
      await page.reload();
      await textOf(page.getByRole("alert")).toContain("did not load");
      await textOf(page.locator(".odds h3")).toBe("Chance of winning");
      await button(page, "Roll for Ann").click();
      await textOf(page.getByRole("log")).toContain("Ann rolls");
    });
  });

  describe("Battleship", () => {
    const square = (page: Page, name: string) => page.locator(`[data-square="${name}"]`);

    /** The bot's fleet, as its own view shows it. */
    function targets(rules: string, seed: number) {
      const match = battleship.start(rules, seed);
      return match.game.view(stateOf(match), 1).fleets[1].flatMap(squaresOf).map(formatSquare);
    }

    it("fires by keyboard, is answered by the bot, and redraws the heat map", async () => {
      const page = await open("?seed=1#battleship");
      await textOf(page.getByRole("status")).toContain("Your turn");
      await textOf(square(page, "E5")).toMatch(/^2\d$/);
      const before = await page.getByRole("group", { name: "The bot's sea" }).innerText();

      await page.getByRole("link", { name: "Ghost Door" }).focus();
      for (const key of ["Tab", "ArrowUp", "ArrowRight", "ArrowDown", "Enter"])
        await page.keyboard.press(key);
      await textOf(page.getByRole("log")).toMatch(/You fired at B2: \w+\.\s+The bot fired at/);
      await textOf(page.getByRole("status")).toContain("Your turn");
      expect(await page.locator(":focus").getAttribute("aria-label")).toMatch(/^B2, (hit|miss)$/);
      await expect.poll(() => page.locator("[aria-busy=true]").count()).toBe(0);
      await textOf(page.getByRole("group", { name: "The bot's sea" })).not.toBe(before);

      await page.keyboard.press("Enter");
      await textOf(page.getByRole("status")).toContain("B2 has been fired at before");
      for (const key of ["Tab", "Tab", "Space"]) await page.keyboard.press(key);
      await textOf(square(page, "E5")).toBe("");
    });

    it("tells every shot of the bot's, and asks before it gives a battle up", async () => {
      const page = await open("?seed=1&rules=salvo&bot=hunter#battleship");
      let match = battleship.start("salvo", 1);
      const letBotFire = () => {
        while (match.turn.seats[0] === 1) match = battleship.answer(match, "hunter", 1);
      };
      letBotFire();
      await textOf(page.getByRole("status")).toContain("Your turn");
      for (let x = 0; x < 5; x++) {
        match = unwrap(play(match, 0, { type: "fire", at: { x, y: 0 } }));
        await square(page, formatSquare({ x, y: 0 })).click();
      }
      letBotFire();
      await story(page).toEqual(battleship.tell(match));
      expect(battleship.tell(match).slice(-5).join()).toMatch(/^(The bot fired[^,]*,?){5}$/);

      page.once("dialog", (dialog) => dialog.dismiss());
      await select(page, "Rules").selectOption("Russian");
      expect(await select(page, "Rules").inputValue()).toBe("salvo");
      await story(page).toEqual(battleship.tell(match));
      page.once("dialog", (dialog) => dialog.accept());
      await select(page, "Rules").selectOption("Russian");
      await textOf(page.getByRole("list", { name: "Still to sink" })).toContain("Boat");
    });

    it("shows an anonymous sinking, the bot's answer and the whole sea together on a small phone", async () => {
      const viewport = { width: 320, height: 568 };
      const page = await open("?seed=1&rules=anonymous&bot=random#battleship", {
        ...phone,
        viewport,
      });
      for (const name of targets("anonymous", 1).slice(0, 5)) {
        await textOf(page.getByRole("status")).toContain("Your turn");
        await square(page, name).tap();
        await textOf(page.getByRole("log")).toContain(`You fired at ${name}`);
      }
      await textOf(page.getByRole("log")).toMatch(/a ship sunk\.\s+The bot fired at \w+: \w+\.$/);
      await textOf(page.locator(".target .note")).toContain("You have sunk 1 of these");
      for (const part of [page.getByRole("log"), page.getByRole("status"), square(page, "J10")]) {
        const { y, height } = await part.boundingBox();
        expect([y >= 0, y + height <= viewport.height]).toEqual([true, true]);
      }
    });

    it("begins another battle for another bot, which the seed's link leads to", async () => {
      const page = await open("?seed=1#battleship");
      await textOf(page.getByRole("status")).toContain("Your turn");
      await square(page, "A1").click();
      page.once("dialog", (dialog) => dialog.accept());
      await select(page, "Bot").selectOption("Hunter");
      await textOf(page.getByRole("log")).not.toContain("You fired");
      const link = page.getByRole("link", { name: "a link to this game" });
      expect(await link.getAttribute("href")).toBe("?seed=2&rules=classic&bot=hunter#battleship");
    });

    it("is won by touch, and shows no ship before it sinks", async () => {
      const page = await open("?seed=1#battleship", phone);
      await select(page, "Rules").selectOption("Russian");
      await textOf(page.getByRole("list", { name: "Still to sink" })).toContain("Boat");
      await textOf(page.getByRole("status")).toContain("Your turn");
      expect(await page.locator(".target .ship").count()).toBe(0);
      for (const name of targets("russian", 2)) await square(page, name).tap();
      await textOf(page.getByRole("status")).toContain("You win!");
      expect(await page.locator(".target .wreck").count()).toBe(10);
    });
  });

  it("plays Ghost Door until the ghost comes, and keeps a game while another is shown", async () => {
    const page = await open("?seed=3", phone);
    await page.getByRole("link", { name: "Ghost Door" }).tap();
    let match = ghostDoor.start(3);
    while (match.turn.kind !== "over") {
      const door = 1 + ((match.revision / 2) % 3);
      match = ghostDoor.open(match, door).match;
      await button(page, `Door ${door}`).tap();
    }
    const ending = `Ann is caught, with ${match.turn.scores?.[0]} points.`;
    await textOf(page.getByRole("status")).toContain(ending);

    await page.goBack();
    await button(page, "Roll for Ann").waitFor();
    await page.goForward();
    await textOf(page.getByRole("status")).toContain(ending);
    await button(page, "New game").tap();
    await textOf(page.getByRole("status")).toContain("Open a door");
  });

  it("opens one door for a double click, and keeps to its game over a reload after Install", async () => {
    const page = await open("?seed=3#ghost-door");
    await button(page, "Door 2").dblclick();
    const once = ghostDoor.open(ghostDoor.start(3), 2);
    expect(once.match.turn.kind).toBe("players");
    await textOf(page.getByRole("status")).toBe(once.story.join(" "));
    await textOf(page.locator(".score")).toBe("Score 5");

    await page.getByRole("link", { name: "Install" }).click();
    await page.reload();
    await textOf(page.getByRole("contentinfo")).toContain("--filter ghost-door");
  });

  it.each([
    ["a phone, light", { ...phone, colorScheme: "light" }],
    ["a desktop, dark", { ...desktop, colorScheme: "dark" }],
  ] as const)("fits %s, passes axe, and shows each game's own code", async (_, options) => {
    const page = await open("?seed=1", options);
    await chances(page).first().waitFor();
    for (const [name, folder] of [
      ["Goose", "goose"],
      ["Battleship", "battleship"],
      ["Ghost Door", "ghost-door"],
    ]) {
      await page.getByRole("link", { name }).click();
      const code = readFileSync(
        new URL(`../src/page/${folder}/driver.ts`, import.meta.url),
        "utf8",
      );
      expect(await page.getByRole("region", { name }).locator("pre").textContent()).toBe(code);
      await expect.poll(() => page.locator("[aria-busy=true]").count()).toBe(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        options.viewport.width,
      );
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    }
  });
});
