import { describeWithChromium } from "tooling/chromium";
import { expect, it } from "vitest";
import * as web from "./browser.js";

const { packaged, scripted } = web;

describeWithChromium("one table for every game", () => {
  const open = web.useBrowser();

  it.each([
    ["Goose", packaged("goose-rules"), {}, /Ann rolls \d and \d/],
    ["Battleship", packaged("battleship-rules"), {}, /Ann fired at [A-J]\d+/],
    ["Trumps", packaged("trumps-rules"), {}, /Ann picks Height/],
    ["Ghost Door", packaged("ghost-door"), {}, /Ann opens door 1/],
    ["Hearts", scripted("hearts"), { goal: 1 }, /takes the trick/],
    ["Liar's Dice", scripted("liars-dice"), {}, /loses a die/],
    ["Cheat", scripted("cheat"), {}, /Ann claims/],
  ])("plays %s to its end by clicks, and fits a phone", async (_, file, options, told) => {
    const { url } = await web.serve(file, "--level=random", `--options=${JSON.stringify(options)}`);
    const page = await open(url);
    await page.getByRole("combobox", { name: "Bots" }).selectOption("fast");
    while (await web.clickChoice(page, "Ann"));

    expect(await web.heading(page).innerText()).toMatch(/ wins? \(/);
    expect(await page.getByRole("log").innerText()).toMatch(told);
    expect(await page.getByRole("alert").allInnerTexts()).toEqual([]);
    expect(await web.region(page, "Ann").innerText()).not.toMatch(/known|shuffling|\[object|[{}]/);
    await page.setViewportSize(web.phone.viewport);
    expect(await web.overflowOf(page)).toBe(0);
  });
});
