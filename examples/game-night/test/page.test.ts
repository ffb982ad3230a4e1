import jsQR from "jsqr";
import type { Page } from "playwright-core";
import { describeWithChromium } from "tooling/chromium";
import { expect, it } from "vitest";
import {
  button,
  headline,
  move,
  players,
  press,
  square,
  story,
  textOf,
  useFriends,
} from "./friends.js";
import { expectTableInView } from "./in-view.js";
import { startServer } from "./server.js";

/** Reads the QR code as a camera would: from the pixels on the screen. */
async function scan(page: Page) {
  const photo = await page.getByRole("img", { name: "QR code" }).screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return { pixels: canvas.getImageData(0, 0, width, height).data.join(), width, height };
    },
    [...photo],
  );
  return jsQR(Uint8ClampedArray.from(pixels.split(",")), width, height)?.data;
}

describeWithChromium("game night", () => {
  const { visit, open, join } = useFriends();

  it("seats a friend by the QR code, plays, and keeps their seat through a reload", async () => {
    const { url } = await startServer();
    const { page: ann, link } = await open(url, "Ann", "Snakes and Ladders");
    expect(await scan(ann)).toBe(link);

    const bo = await visit(link);
    await bo.getByLabel("Your name").fill("ann");
    await press(button(bo, "Join"));
    await textOf(bo.getByRole("alert")).toContain("already called");
    await bo.getByLabel("Your name").fill("<b>Bo</b>");
    await press(button(bo, "Join"));
    await textOf(players(ann)).toContain("<b>Bo</b>");

    await button(ann, "Add a bot").dblclick();
    await textOf(players(ann)).toContain("Bot 1");
    await press(button(ann, "Start"));
    await textOf(headline(bo)).toBe("Waiting for Ann");
    expect(await players(bo).getByRole("listitem").count()).toBe(3);
    await textOf(bo.getByRole("timer")).toMatch(/^[12]:\d\d$/);
    await move(button(ann, "Roll"), [ann, bo]);

    await bo.goto("about:blank");
    await textOf(players(ann)).toContain("away");
    await bo.goto(link);
    await textOf(headline(bo)).toBe("Your turn");
    expect(await story(bo)).toEqual(await story(ann));
    await textOf(players(ann)).not.toContain("away");
  });

  it("finds the room of a link that has punctuation after it", async () => {
    const { page: ann, link } = await open((await startServer()).url, "Ann");
    const bo = await visit("about:blank");
    for (const end of [".", ")", "/", "]."]) {
      await bo.goto("about:blank");
      await bo.goto(link + end);
      await textOf(players(bo)).toContain("Ann");
      expect(bo.url()).toBe(ann.url());
    }
  });

  it("keeps a half-typed line of chat when a game starts, and through a reload", async () => {
    const { page: ann, link } = await open((await startServer()).url, "Ann");
    const bo = await join(link, "Bo");
    const line = bo.getByLabel("Your message");
    await press(button(bo, "Chat"));
    for (const text of ["", "n".repeat(301)]) {
      await line.fill(text);
      await line.press("Enter");
      await textOf(bo.getByRole("alert")).toBe("A message is one line of 1 to 300 characters.");
    }

    await line.fill("Good ");
    await press(button(ann, "Start"));
    await textOf(headline(bo)).toBe("Waiting for Ann");
    await bo.keyboard.type("luck");
    await bo.reload();
    await press(button(bo, "Chat"));
    await press(button(bo, "Send"));
    await textOf(bo.getByRole("log", { name: "Messages" })).toBe("Bo: Good luck");
    await press(button(bo, "Close"));
    await press(button(bo, "Chat"));
    expect(await line.inputValue()).toBe("");
  });

  it("says at once that the rest of a fleet no longer fit, until a ship makes way", async () => {
    const { page: ann } = await open((await startServer()).url, "Ann", "Battleship", "Standard");
    await press(button(ann, "Add a bot"));
    await press(button(ann, "Start"));
    const hint = ann.locator(".planner .hint");
    for (const name of "B2 B5 B8 H2 H5 H8 A10 D10".split(" ")) await press(square(ann, name));
    await press(square(ann, "G10"));
    await textOf(hint).toBe("The rest no longer fit. Move your Destroyer at H8.");
    await ann.reload();
    await textOf(hint).toContain("no longer fit");
    await expectTableInView("crowded", ann, hint);

    for (const name of ["H8", "H7"]) await press(square(ann, name));
    await textOf(hint).toContain("Tap where your");
  });
});
