import { join } from "node:path";
import { describeWithChromium } from "tooling/chromium";
import { serveFolder } from "tooling/static-site";
import { expect, onTestFinished, test } from "vitest";
import settings from "../settings.json";
import { useBrowser } from "./browser.js";
import { SHOWDOWN_MS, STATUS } from "./player.js";
import { ladder } from "./sample-themes.js";
import { dist, startSite } from "./site.js";
import { startSmtpServer } from "./smtp-server.js";

const MARKUP = "<u>Maya</u> & co";

const storages = {
  blocked: () => {
    for (const area of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  },
  full: () => {
    for (const storage of [localStorage, sessionStorage]) {
      if (storage.length > 0) continue;
      for (let power = 22; power >= 0; power--) {
        try {
          storage.setItem(power.toString(36), "x".repeat(2 ** power));
        } catch {
          // A smaller one may fit.
        }
      }
    }
  },
  rubbish: () => {
    for (const name of ["preferences", "best-scores", "name", "own-theme", "duel"]) {
      localStorage.setItem(`trumps.v1.${name}`, "[{");
      sessionStorage.setItem(`trumps.v1.${name}`, '{"level":7}');
    }
  },
};

function countNotes() {
  window.notes = 0;
  window.OscillatorNode = class extends OscillatorNode {
    start(when) {
      window.notes++;
      super.start(when);
    }
  };
}

describeWithChromium("the page", () => {
  const open = useBrowser();

  test("resumes a match after a reload, with its colours", async () => {
    const { page, press, sees, text, playTheme, pick } = await open({
      name: "Maya",
      colorScheme: "dark",
    });
    expect(await page.locator("html").getAttribute("data-scheme")).toBe("night");
    await press("Colours");
    await page.getByRole("radio", { name: "Candy" }).check();
    await press("Close");
    await playTheme();
    await pick("win");
    await sees(STATUS, "Maya wins the cards!");
    const before = await text("main");
    await page.reload();
    await sees("main", before);
    expect(await page.locator("html").getAttribute("data-scheme")).toBe("candy");
    await page.clock.runFor(SHOWDOWN_MS);
    await sees(STATUS, "Your turn");
  });

  test.each(Object.keys(storages))("plays with storage %s", async (kind) => {
    const { page, sees, playTheme, pick } = await open({ name: "Maya", before: storages[kind] });
    await playTheme();
    await pick("win");
    await sees("header", /Best [1-9]/);
    await page.reload();
    await sees("main h2", "Can you beat the robot?");
  });

  test("makes sounds until it is muted", async () => {
    const { page, press, sees, playTheme, pick } = await open({ name: "Maya", before: countNotes });
    await playTheme();
    const notes = await page.evaluate("notes");
    expect(notes).toBeGreaterThan(0);
    await press("Mute");
    await pick("win");
    await sees(STATUS, "Maya wins");
    expect(await page.evaluate("notes")).toBe(notes);
  });

  test("names the card at fault in a damaged copy, and then takes the mended one", async () => {
    const { press, sees, openFile, playTheme } = await open({ name: "Maya" });
    await openFile(JSON.stringify(ladder()).replace("[3,3]", '[3,"x"]'));
    await sees("dialog [role=alert]", /^mine\.json is damaged: .* card "Rung 3"/);
    await press("Cancel");
    await playTheme(ladder(5));
    await sees(".plate.mine", "3 cards");
  });

  test("keeps names and themes as text, and draws a card whose image it cannot have", async () => {
    const site = await startSite();
    onTestFinished(site.stop);
    const { page, sees, playTheme } = await open({ name: MARKUP });
    await playTheme({
      name: MARKUP,
      about: MARKUP,
      categories: [{ name: MARKUP, unit: MARKUP }],
      cards: [`${site.url}icon.svg`, "data:image/png;base64,broken"].map((image, n) => ({
        name: MARKUP,
        image,
        values: [n],
      })),
    });
    await page.locator("button.stat").click();
    await sees(".banner", `${MARKUP}: ${MARKUP} has`);
    await expect.poll(() => page.locator(".card .rosette").count()).toBe(2);
    expect(await page.locator("u, .card img").count()).toBe(0);
  });

  test("mails a suggestion, and keeps one that could not be mailed", async () => {
    const smtp = await startSmtpServer();
    for (const [OWNER_EMAIL, note, kept] of [
      ["owner@example.com", "Your idea was sent.", ""],
      ["nobody@example.com", "We could not pass your idea on.", MARKUP],
    ]) {
      const site = await startSite({ SMTP_URL: smtp.url, OWNER_EMAIL });
      onTestFinished(site.stop);
      const { page, sees, suggest } = await open({ url: site.url });
      await suggest(MARKUP);
      await sees("footer [role=status]", note);
      expect(await page.getByLabel("Suggest a theme").inputValue()).toBe(kept);
    }
    expect(smtp.received).toMatchObject([
      { recipients: ["owner@example.com"], text: `A player suggests:\n\n${MARKUP}\n` },
    ]);
  });

  test("works on static hosting under a sub-path, with a mailto link", async () => {
    const { url, stop } = await serveFolder(join(dist, "page"), "/games/trumps");
    onTestFinished(stop);
    const { page, press } = await open({ url, name: "Maya" });
    await press("Play");
    await expect
      .poll(() => page.locator(".mine img").evaluate((img) => img.naturalWidth))
      .toBeGreaterThan(0);
    await page.getByLabel("Suggest a theme").fill("Cats & dogs");
    const link = new URL(await page.getByRole("link", { name: "Email it" }).getAttribute("href"));
    expect([link.protocol, link.pathname, link.searchParams.get("body")]).toEqual([
      "mailto:",
      settings.ownerEmail,
      "Cats & dogs",
    ]);
  });
});
