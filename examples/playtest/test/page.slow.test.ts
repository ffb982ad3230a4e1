import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { describeWithChromium } from "tooling/chromium";
import { scratchFolder } from "tooling/scratch";
import { expect, it } from "vitest";
import * as web from "./browser.js";

const { button, heading, packaged, region, scripted, serve, textOf } = web;
const select = (page, name) => page.getByRole("combobox", { name, exact: true });
const position = (page) => textOf(page.locator(".timeline output"));
const barriersOf = async (page) =>
  (await new AxeBuilder({ page }).analyze()).violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html}`),
  );

async function type(page, action) {
  await page.getByLabel("Type an action").fill(action);
  await page.keyboard.press("Enter");
}

describeWithChromium("the author's page", () => {
  const open = web.useBrowser();

  it("plays a card from a hand, steps back, branches, saves and opens", async () => {
    const page = await open((await serve(scripted("hearts"), "--level=easy")).url);
    await select(page, "Bots").selectOption("paused");
    await page.getByLabel("Timeline").fill("1");
    await position(page).toMatch(/^1 \//);
    await button(region(page, "Ann"), "Q♠").click();
    await position(page).toBe("2 / 2");
    expect(await region(page, "Ann").locator(".card.changed").allInnerTexts()).toEqual(["Q♠"]);
    expect(await region(page, "Spectator").locator(".card").count()).toBe(0);
    await page.getByLabel("Whole state").check();
    await expect.poll(() => region(page, "Whole state").locator(".card").count()).toBe(52);

    await type(page, '{"type":"play","card":"2C"}');
    await textOf(page.getByRole("alert")).toMatch(/^illegal-action /);
    expect(await barriersOf(page)).toEqual([]);

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save").click(),
    ]);
    await button(page, "Step back").click();
    await position(page).toBe("1 / 2");
    await type(page, "kh");
    await textOf(page.getByRole("log")).toMatch(/Ann sets K♥ aside\.$/);
    expect(await select(page, "Branches").innerText()).toContain("Parts at 1, ends at 2");
    await page.getByLabel("Open").setInputFiles(await download.path());
    await textOf(page.getByRole("log")).toMatch(/Ann sets Q♠ aside\.$/);
  });

  it("starts a game with other seats, options and a seed, and lets chance be chosen", async () => {
    const page = await open((await serve(packaged("goose-rules"))).url);
    await button(page, "New game").click();
    await select(page, "Players").selectOption("3");
    await select(page, "Seat 1").selectOption("person");
    await page.getByLabel("Options").fill('{"board":"moon"}');
    await button(page, "Start").click();
    await textOf(page.getByRole("alert")).toMatch(/board/);
    await page.getByLabel("Options").fill('{"board":"traditional"}');
    await page.getByLabel("Seed").fill("42");
    await button(page, "Start").click();
    await textOf(page.locator(".setup > summary")).toBe("Set-up, with seed 42");
    expect(await select(page, "Cy is played by").inputValue()).toBe("standard");

    await page.getByLabel("Chance by hand").click();
    await button(page, "roll").click();
    await textOf(heading(page)).toBe("Chance to move");
    await type(page, "1 2");
    await textOf(page.getByRole("log")).toContain("Ann rolls 1 and 2.");
    expect(await heading(page).innerText()).toBe("Bo to move");
  });

  it("shows markup as text, names unplayed actions, and keeps the game through an error", async () => {
    const core = new URL("../../../packages/game-rules-core/dist/index.js", import.meta.url);
    const game = `import { defineGame } from ${JSON.stringify(fileURLToPath(core))};
      const tag = "<img src=x>";
      export default defineGame({
        name: tag, setup: null, seats: 1, initial: { [tag]: tag }, view: "public",
        turn: (state) =>
          state.done ? { kind: "over", winners: [0], reason: tag } : { kind: "players", seats: [0] },
        actions: { [tag]: {}, jump: {} },
        legalActions: () => [{ type: tag }],
        play: (state) => ({ state: { ...state, done: true }, events: [tag] }),
      });`;
    const file = join(scratchFolder({ "game.mts": game }), "game.mts");
    const page = await open((await serve(file)).url);
    await button(page, "<img src=x>").click();
    await textOf(page.getByRole("log")).toBe("<img src=x>");
    await button(page, "Statistics").click();
    await button(page, "Play them").click();
    await textOf(region(page, "Endings")).toContain("<img src=x>");
    expect(await page.getByText("Never played").innerText()).toMatch(/: jump \(never legal\)$/);
    expect(await page.locator("img").count()).toBe(0);
    await button(page, "Table").click();

    writeFileSync(file, game.replace("const tag", "const"));
    await textOf(page.getByRole("alert")).toContain("game.mts:2: ");
    writeFileSync(file, game.replace("events: [tag]", 'events: ["Mended."]'));
    await textOf(page.getByRole("log")).toBe("Mended.");
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  it("draws the statistics of many games, and can stop them", async () => {
    const page = await open((await serve(scripted("liars-dice"))).url);
    await button(page, "Statistics").click();
    await page.getByRole("spinbutton", { name: "Games" }).fill("50");
    await button(page, "Play them").click();
    await page.getByText("50 of 50 games").waitFor();
    const rates = (await region(page, "Wins").innerText()).match(/[\d.]+(?=% ± [\d.]+)/g);
    expect(rates.reduce((sum, rate) => sum + Number(rate), 0)).toBe(100);
    expect(await region(page, "Lengths").innerText()).toMatch(/A game takes [\d.]+ ± [\d.]+ moves/);
    expect(await region(page, "Endings").innerText()).toContain("100.0%");
    expect(await region(page, "Actions").innerText()).toMatch(/bid\s+\d+\s+challenge\s+\d+/);
    expect(await barriersOf(page)).toEqual([]);

    await page.getByRole("spinbutton", { name: "Games" }).fill("1000000000");
    await button(page, "Play them").click();
    await page.getByText(/[1-9]\d* of 1000000000 games/).waitFor();
    await button(page, "Stop").click();
    await button(page, "Play them").waitFor();
  });

  it("lets a friend play to the end on a phone that is shown only their own dice", async () => {
    const { url } = await serve(scripted("liars-dice"), "--share", '--options={"dice":2}');
    const author = await open(url);
    expect(await author.getByRole("img", { name: "The link, as a QR code" }).count()).toBe(1);
    const link = new URL(await author.locator(".narrow code").first().innerText());
    link.hostname = "127.0.0.1";
    const friend = await open(link.href, web.phone);
    await friend.getByLabel("Your name").fill("<b>Bo");
    await button(friend, "Join").tap();
    await author.getByText("At the table: Author, <b>Bo").waitFor();

    const own = await open(await author.getByText("Take your own seat").getAttribute("href"));
    await button(own, "Start").click();
    await textOf(heading(friend)).toBe("Author to move");
    const cups = await friend
      .locator(".place")
      .evaluateAll((places) =>
        places.map((place) => [...place.querySelectorAll(".tiles > *")].map((t) => t.classList[0])),
      );
    expect(cups).toEqual([["back"], ["chip", "chip"]]);
    expect([await web.overflowOf(friend), await barriersOf(friend)]).toEqual([0, []]);

    await Promise.all(
      Object.entries({ Author: own, "<b>Bo": friend }).map(async ([name, page]) => {
        while (await web.clickChoice(page, name));
      }),
    );
    const result = await heading(friend).innerText();
    await button(author, "Inspect their position").click();
    await textOf(heading(author)).toBe(result.replaceAll("Author", "Ann").replaceAll("<b>", ""));
  });
});
