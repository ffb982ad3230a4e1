import jsQR from "jsqr";
import type { Page } from "playwright-core";
import { describeWithChromium } from "tooling/chromium";
import { expect, it } from "vitest";
import { button, headline, move, players, press, story, textOf, useFriends } from "./friends.js";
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
  const { visit, open } = useFriends();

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
});
