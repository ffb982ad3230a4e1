// One test for each part of the page, at each size.
import { readFile } from "node:fs/promises";
import { describeWithChromium } from "tooling/chromium";
import { defaultComputer, loadTrumpsMatch, seededRandom, unwrap, viewOf } from "trumps-rules";
import { animals } from "trumps-rules/themes";
import { describe, expect, onTestFinished, test } from "vitest";
import settings from "../settings.json";
import { sizes, useBrowser } from "./browser.js";
import { SHOWDOWN_MS, STATUS, THINKING_MS } from "./player.js";
import { ladder } from "./sample-themes.js";
import { startSite } from "./site.js";

describeWithChromium("the page", () => {
  const open = useBrowser();

  describe.each(["phone", "tablet", "desktop"])("on a %s", (size) => {
    const device = sizes[size];

    test("the header stays in sight, with the title, rules, restart and best score", async () => {
      const { page, press, sees, playTheme, pick } = await open({ ...device, name: "Maya" });
      await sees("header", /Trumps.*Best 0/);
      await playTheme();
      const { mine, theirs } = await pick("win");
      await sees("header", `Best ${2 * Math.abs(mine - theirs)}`);
      await page.locator("footer").scrollIntoViewIfNeeded();
      expect(await page.locator("header").boundingBox()).toMatchObject({ x: 0, y: 0 });

      await press("Rules");
      await sees("dialog:modal", "twice the difference");
      await press("Close");
      await page.locator("dialog").waitFor({ state: "detached" });
      await press("Restart", "header");
      await sees("main h2", "Hello, Maya!");
    });

    test("the landing card wants a name, once", async () => {
      const { page, sees, giveName } = await open(device);
      await giveName("   ");
      await sees("[role=alert]", "Please type your name");
      await sees("main h2", "Can you beat the robot?");
      await giveName("Maya");
      await page.reload();
      await sees("main h2", "Hello, Maya!");
    });

    test("the start card uses the name, changes it, and offers themes and levels", async () => {
      const { page, press, hit, sees, text, giveName } = await open({ ...device, name: "Maya" });
      await sees(".greeting p", "Pick a number on your card, Maya.");
      await press("Change name");
      await giveName("Noor");
      await sees(".greeting p", "Noor");
      await hit(page.getByRole("radio", { name: "Animals" }));
      await sees(".theme-notes", animals.about);
      await hit(page.getByRole("radio", { name: "Hard" }));
      await press("Play");
      await sees(".plate.theirs", "Robot Zap12 cards");
      expect(animals.cards.map(({ name }) => name)).toContain(await text(".mine h3"));
      await sees(".mine li:last-child", /Wait for a baby \d+ days lowest wins/);
    });

    test("play shows two cards, tells each showdown, and the robot takes its turn", async () => {
      const { page, sees, text, playTheme, pick } = await open({ ...device, name: "Maya" });
      await playTheme();
      await sees(".plate.mine", "Maya3 cards");
      await sees(".mine .card", /^Rung (\d).*Up \1 m Down \1 lowest wins$/);
      await sees(".theirs .card", /^Rung \d$/);
      await sees(".scoreboard", /Score 0Robot 0Best 0Restart/);
      const [left, board, right, card] = await Promise.all(
        [".plate.mine", ".scoreboard", ".plate.theirs", ".pile.mine"].map((part) =>
          page.locator(part).boundingBox(),
        ),
      );
      expect(left.x + left.width).toBeLessThan(board.x);
      expect(board.x + board.width).toBeLessThan(right.x);
      expect(left.y + left.height).toBeLessThan(card.y);

      const { mine, theirs, up } = await pick("lose");
      const [category, unit] = up ? ["Up", " m"] : ["Down (lowest wins)", ""];
      const told = `Robot Pip wins the cards! ${category}: Maya has ${mine}${unit}, Robot Pip has ${theirs}${unit}.`;
      await sees(".banner", told);
      expect(await text(STATUS)).toBe(told);
      await sees(".theirs .won", `${theirs}`);
      await sees(".plate.theirs", "4 cards");
      await sees(".scoreboard", `Robot ${2 * Math.abs(mine - theirs)}`);

      await page.clock.runFor(SHOWDOWN_MS);
      await sees(".banner", "Robot Pip is choosing");
      await page.clock.runFor(THINKING_MS);
      await sees(".banner", /wins the cards! .*Maya has \d/);
      await sees(".round", "Round 2");
    });

    test("the match's end has the winner, the score, and another go", async () => {
      const { page, press, sees, playTheme, pick } = await open({ ...device, name: "Maya" });
      await playTheme(ladder(2));
      await pick("win");
      await page.clock.runFor(SHOWDOWN_MS);
      await sees(".end", /Maya wins!.*Your score 2Robot Pip’s score 0 New best score!/);
      await press("Play again");
      await sees(".scoreboard", "Score 0Robot 0Best 2");
      await pick("lose");
      await page.clock.runFor(SHOWDOWN_MS);
      await sees(".end", /Robot Pip wins!.*Your score 0Robot Pip’s score 2Play again/);
    });

    test("the footer takes a suggestion, and has the social links", async () => {
      const site = await startSite();
      onTestFinished(site.stop);
      const { page, sees, suggest } = await open({ ...device, url: site.url });
      await suggest("Dragons");
      await sees("footer [role=status]", "Your idea was saved.");
      expect(JSON.parse(await readFile(site.outbox, "utf8")).text).toBe("Dragons");
      expect(await page.getByLabel("Suggest a theme").inputValue()).toBe("");
      for (const { label, url } of settings.social) {
        const link = page.getByRole("link", { name: label });
        expect(await link.evaluate(({ href, target }) => [href, target])).toEqual([url, "_blank"]);
      }
    });
  });

  test("a whole match of 24 cards, and its best score on the next visit", async () => {
    const { page, context, url, hit, press, sees, text } = await open({
      ...sizes.phone,
      name: "Maya",
    });
    await press("Play");
    const look = async () => {
      const { match } = JSON.parse(await page.evaluate(() => sessionStorage["trumps.v1.duel"]));
      return viewOf(unwrap(loadTrumpsMatch(match, { random: seededRandom(1) })), 0);
    };
    let view;
    while ((view = await look()).turn.kind !== "over") {
      if (view.turn.seats[0] === 0)
        await hit(page.locator("button.stat").nth(defaultComputer(view).category));
      else await page.clock.runFor(THINKING_MS);
      await page.clock.runFor(SHOWDOWN_MS);
    }
    expect(view.pileSizes).toEqual([24, 0]);
    await sees(".end", "Maya wins!You have every card.");
    expect(await text(".end .score b")).toBe(`${view.scores[0]}`);

    const later = await context.newPage();
    await page.close();
    await later.goto(url);
    await later.getByLabel("What is your name?").waitFor();
    expect(await later.locator("header .best b").textContent()).toBe(`${view.scores[0]}`);
  });

  test("a match can be finished early, after a question", async () => {
    const { page, press, hold, sees, playTheme, pick } = await open({
      ...sizes.phone,
      name: "Maya",
    });
    await playTheme();
    await pick("win");
    await page.clock.runFor(SHOWDOWN_MS);
    await press("Finish");
    await sees("dialog", "You have 4 cards, and Robot Pip has 2.");
    await press("Keep playing");
    await press("Finish");
    await hold("Hold to finish");
    await sees(".end", "Maya wins!You have the most cards: 4.");
  });

  test("a restart in the middle of the robot's turn leaves nothing of the old game", async () => {
    const { page, press, hold, sees, text, playTheme, pick } = await open({
      name: "Maya",
      reducedMotion: "no-preference",
    });
    await playTheme();
    await pick("lose");
    await page.clock.runFor(SHOWDOWN_MS + THINKING_MS / 2);
    await sees(".banner", "is choosing");
    await press("Restart", "main");
    await page.clock.runFor(60_000);
    await sees("main h2", "Hello, Maya!");
    expect(await text(STATUS)).toBe("");
    await press("Play");
    await hold("Hold for a new game");
    await page.clock.runFor(60_000);
    await sees(".table", /Your turn.*Maya3 cards.*Round 1Score 0/);
  });
});
