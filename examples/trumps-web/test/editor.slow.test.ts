import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { describeWithChromium } from "tooling/chromium";
import { expect, test } from "vitest";
import { sizes, useBrowser } from "./browser.js";
import { player } from "./player.js";
import { spreadsheet } from "./sample-themes.js";

const ALERT = "dialog [role=alert]";

/** Runs in the page: a picture as large as a phone's camera takes. */
function takePhoto() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
  canvas.getContext("2d").fillRect(0, 0, 2000, 3000);
  return canvas.toDataURL("image/jpeg").split(",")[1];
}

describeWithChromium("a parent's own cards", () => {
  const open = useBrowser();

  async function downloaded(page, start) {
    const [download] = await Promise.all([page.waitForEvent("download"), start()]);
    return [await readFile(await download.path()), download.suggestedFilename()];
  }

  test("go from the sample to a match, with photos, and are there on the next visit", async () => {
    const { page, hit, press, sees, openFile, giveName } = await open({
      ...sizes.phone,
      name: "Maya",
    });
    await press("My own cards");
    const [sample, name] = await downloaded(page, () =>
      hit(page.getByRole("link", { name: "Download a sample" })),
    );
    expect(name).toBe("sample-deck.csv");
    await openFile(sample, name);
    await sees(".notes", '"Name" holds the cards\' names');
    await sees(".cards ol > li:first-child", /Biscuit.*Weight 18 kg.*Needs biscuit.jpg/);

    await page.getByRole("combobox", { name: "Legs" }).selectOption("Left out");
    await page.getByRole("combobox", { name: "Naps" }).selectOption("Lower wins");
    await page.getByLabel("The deck’s name").fill("Zoo");
    const buffer = Buffer.from(await page.evaluate(takePhoto), "base64");
    const photo = (name) => ({ name, mimeType: "image/jpeg", buffer });
    const broken = { ...photo("socks.jpg"), buffer: Buffer.from("not a picture") };
    await page
      .getByLabel("Add photos")
      .setInputFiles([photo("BISCUIT.JPG"), photo("IMG_7.jpg"), broken]);
    await sees(
      ".cards > [role=status]",
      /1 of 3.*IMG_7.jpg is named like no card.*socks.jpg cannot be shown/,
    );
    await page.getByLabel("Photo for Mango").setInputFiles(photo("IMG_7.jpg"));
    await expect.poll(() => page.locator(".cards img").count()).toBe(2);
    await page.getByLabel("Kind of card for Mango").selectOption("Super Trump");
    await sees(".cards li:nth-child(2) .card", /^MangoSuper Trump/);

    await press("Close");
    await press("My own cards");
    const [copy] = await downloaded(page, () => press("Save a copy"));
    expect(JSON.parse(copy).cards[1]).toEqual({
      name: "Mango",
      image: expect.stringMatching(/^data:image\/jpeg/),
      special: "super",
      values: [0.4, 2, 5],
    });
    await press("Use these cards");

    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await giveName("Maya");
    await press("Play");
    await sees(".mine ul", /^Weight .* Naps a day \d+ lowest wins/);
    await press("Restart", "header");
    await press("My own cards");
    await expect
      .poll(() =>
        page
          .locator(".cards img")
          .first()
          .evaluate((img) => img.naturalWidth),
      )
      .toBe(480);
    await page.getByRole("combobox", { name: "Legs" }).selectOption("Higher wins");
    await sees(".cards ol > li:first-child", "Legs 4");
    await press("Remove photo of Biscuit");
    await press("Remove it");
    await expect.poll(() => page.locator(".cards img").count()).toBe(1);
  });

  test("are the same in a second tab, and are removed only after a question", async () => {
    const { page, context, url, press, sees, openFile } = await open({ name: "Maya" });
    const tab = await context.newPage();
    await tab.goto(url);
    const other = player(tab);
    await other.giveName("Noor");
    await other.press("My own cards");

    await openFile("Pet,Price (£)\nRex,5.5\nZed,8", "Pets.csv");
    await other.sees(".cards ol > li:first-child", "£5.50");
    await tab.getByLabel("The deck’s name").fill("Zoo");
    await press("Remove Zoo from this device");
    await page.keyboard.press("Escape");
    await sees(".cards > h3", "Your 2 cards");
    await press("Remove Zoo from this device");
    await press("Remove it");
    await other.sees(ALERT, "removed in another tab");
    expect(await tab.getByRole("radio", { name: "Zoo" }).count()).toBe(0);
  });

  test("a fault is told in sight, with its line, and a parent can answer what the file leaves open", async () => {
    const { page, context, sees, openFile } = await open({ ...sizes.phone, name: "Maya" });
    await openFile("Tree,Height,Age\nAlder,20,60\nYew,N/A,900\nAsh,35,200", "trees.csv");
    await sees(ALERT, /^trees.csv: (?=.*ine 3)(?=.*Yew)(?=.*Height)/);
    await page.locator(ALERT).click({ trial: true });

    await openFile(Buffer.from("Nom\tPoids\nÉclair\t1,200\nPâté\t3", "latin1"), "cakes.txt");
    await sees(ALERT, "not Unicode");
    await page.getByLabel("Which encoding").selectOption("windows-1252");
    await sees(ALERT, "1,200");
    await page.getByLabel("Which decimal mark").selectOption(",");
    await sees(".cards ol > li:first-child", /Éclair.*Poids 1\.2/);

    await context.setOffline(true);
    await openFile(await spreadsheet([["Boat"]]), "boats.xlsx");
    await sees(ALERT, "Check the connection");
    await sees(".cards ol > li:first-child", "Éclair");
  });

  test("gaps, a title and cards that are columns are asked about in plain words", async () => {
    const { page, hit, press, sees, text, openFile } = await open({ ...sizes.phone, name: "Maya" });
    await openFile("Tree,Height,Age\nAlder,20,60\nYew,,900\nAsh,35,200", "Trees.csv");
    await sees(
      ".gaps",
      /cards with gaps: that leaves 2 cards with 2 numbers.*3 cards with 1 number/,
    );
    expect(await text(ALERT)).not.toMatch("skip-");
    await hit(page.getByRole("radio", { name: "Leave out the cards" }));
    await sees(".cards > h3", "Your 2 cards");
    await hit(page.getByRole("radio", { name: "Leave out the columns" }));
    await sees(".cards > h3", "Your 3 cards");

    await openFile("Boats,by Maya,June\nBoat,Speed,Crew\nPuffin,31,4\nLimpet,9,3", "Boats.csv");
    await sees(ALERT, "Boats.csv");
    await press("Row 1 is only a title");
    await sees(".cards ol > li:first-child", /Puffin.*Speed 31/);
    await page.getByLabel("Each card is").selectOption("A column");
    await sees(".cards ol > li:first-child", /Speed.*Puffin 31/);
  });

  test("the first script is under 60 kB gzipped, and each reader comes only when it is needed", async () => {
    const { page, sees, openFile } = await open({ name: "Maya" });
    const scripts = [];
    page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response));
    await page.reload();
    await sees("main h2", "Hello");
    expect(scripts).toHaveLength(1);
    expect(gzipSync(await scripts[0].body()).length).toBeLessThan(60_000);

    await openFile("Pet,Legs\nRex,4\nZed,8", "pets.csv");
    await sees(".cards > h3", "Your 2 cards");
    expect(scripts).toHaveLength(2);

    const row = (n) => [
      `Card ${n}`,
      ...Array.from({ length: 24 }, (_, c) => ((n + 3) * (c + 7919)) % 997),
    ];
    await openFile(await spreadsheet(Array.from({ length: 1000 }, (_, n) => row(n))), "big.xlsx");
    await sees(".cards > h3", "Your 1000 cards");
    expect(scripts).toHaveLength(3);
  });
});
