import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { describeWithChromium } from "tooling/chromium";
import { expect, test } from "vitest";
import { sizes, useBrowser } from "./browser.js";
import { player } from "./player.js";
import { spreadsheet } from "./sample-themes.js";

const ALERT = "dialog [role=alert]";
const FIRST_CARD = ".preview > :first-child";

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

  async function photos(page) {
    const buffer = Buffer.from(await page.evaluate(takePhoto), "base64");
    return (name) => ({ name, mimeType: "image/jpeg", buffer });
  }
  const group = (page, name) => page.getByRole("group", { name, exact: true });
  const showsPhotos = (page, count) =>
    expect.poll(() => page.locator(".cards img").count()).toBe(count);

  test("are typed from nothing on a phone, through a reload, and played", async () => {
    const { page, press, sees } = await open({ ...sizes.phone, name: "Maya" });
    const { keyboard } = page;
    await press("My own cards");
    await press("New deck");
    await sees(".dialog-actions", "A game needs two finished cards.");
    await page.getByLabel("The deck’s name").fill(`\u2068Zoo\u2069`);
    await group(page, "Category 1").getByLabel("Category").fill("Legs");
    await press("Add a category");
    await keyboard.type("Race");
    await keyboard.press("Tab");
    await keyboard.type("sec");
    await group(page, "Category 2").getByLabel("Which wins?").selectOption("Lower");
    for (const [card, ...typed] of [
      ["Card 1", "Rex", "4", "9,5"],
      ["Card 2", "Zed", "8", "1,200"],
    ]) {
      for (const [index, text] of typed.entries())
        await group(page, card).getByRole("textbox").nth(index).pressSequentially(text);
    }
    await sees(".cards", /Is that 1200 or 1.200\?.*Not played until finished: 1 card/);
    await group(page, "Card 2").getByLabel("Race (sec)").fill("1200");
    await press("Add a card");
    await keyboard.type("Tom");

    const photo = await photos(page);
    await page.getByLabel("Photo for Rex").setInputFiles(photo("IMG_7.jpg"));
    await showsPhotos(page, 1);
    await page.getByLabel("New photo for Rex").setInputFiles(photo("IMG_8.jpg"));
    await sees("dialog:not(.editor)", "Replace the photo of Rex?");
    await press("Cancel");

    await page.reload();
    await showsPhotos(page, 1);
    await press("Remove Legs");
    await press("Remove it");
    await press("Remove Tom");
    await press("Remove it");
    await sees(".cards > h3", "Your 2 cards");
    const [copy, name] = await downloaded(page, () => press("Save a copy"));
    expect([name, JSON.parse(copy)]).toEqual([
      "zoo.json",
      {
        name: "Zoo",
        categories: [{ name: "Race", unit: "sec", better: "lower" }],
        cards: [
          { name: "Rex", image: expect.stringMatching(/^data:image\/jpeg/), values: [9.5] },
          { name: "Zed", values: [1200] },
        ],
      },
    ]);
    await press("Use these cards");
    await press("Play");
    await sees(".mine ul", /^Race (9.5|1200) sec lowest wins$/);
  });

  test("come from the sample, get many photos at once, and keep them when the file is mended", async () => {
    const { page, hit, hold, press, sees, openFile } = await open({ ...sizes.phone, name: "Maya" });
    await press("My own cards");
    const [sample, name] = await downloaded(page, () =>
      hit(page.getByRole("link", { name: "Download a sample" })),
    );
    await openFile(sample, name);
    await sees(".notes", '"Name" holds the cards\' names');
    await page.getByRole("combobox", { name: "Legs" }).selectOption("Left out");
    await sees(FIRST_CARD, /^Biscuit.?Weight 18 kg/);
    await press("Take 6 cards");

    const photo = await photos(page);
    const heic = { ...photo("socks.HEIC"), buffer: Buffer.from("not a picture") };
    await page
      .getByLabel("Add many photos")
      .setInputFiles([photo("BISCUIT.JPG"), photo("IMG_7.jpg"), heic]);
    await sees(".cards > [role=status]", "2 photos read. socks.HEIC cannot be shown.");
    await press("Add");
    await showsPhotos(page, 2);
    await press("All decks");
    await hold("Hold to edit Our pets");
    await openFile(`${sample}`.replace("Biscuit", "Biccy"), name);
    await sees(".notes", "Biscuit becomes Biccy.");
    await press("Take 6 cards");
    await expect
      .poll(() =>
        group(page, "Card 1")
          .locator("img")
          .evaluate((img) => img.naturalWidth),
      )
      .toBe(480);
    await press("No photo for Biccy");
    await press("Remove it");
    await showsPhotos(page, 1);
  });

  test("are the same in a second tab, and are removed only after a question", async () => {
    const { page, context, url, press, sees, openFile } = await open({ name: "Maya" });
    const tab = await context.newPage();
    await tab.goto(url);
    const other = player(tab);
    await other.giveName("Noor");
    await other.press("My own cards");

    await openFile("Pet,Price (£)\nRex,5.5\nZed,8", "Pets.csv");
    await press("Take 2 cards");
    await other.hold("Hold to edit Pets");
    await tab.getByLabel("The deck’s name").fill("Zoo");
    await expect.poll(() => page.getByLabel("The deck’s name").inputValue()).toBe("Zoo");
    await press("Remove this deck");
    await page.keyboard.press("Escape");
    await sees(".cards > h3", "Your 2 cards");
    await press("Remove this deck");
    await press("Remove it");
    await other.sees(ALERT, "has been removed");
    expect(await tab.locator(".shelved").count()).toBe(0);
  });

  test("a fault is told in sight, with its line, and a parent can answer what the file leaves open", async () => {
    const { page, press, sees, openFile } = await open({ ...sizes.phone, name: "Maya" });
    await openFile("Tree,Height,Age\nAlder,20,60\nYew,N/A,900\nAsh,35,200", "trees.csv");
    await sees(ALERT, /^trees.csv: (?=.*ine 3)(?=.*Yew)(?=.*Height)/);
    await page.locator(ALERT).click({ trial: true });
    await press("Cancel");

    await openFile(Buffer.from("Nom\tPoids\nÉclair\t1,200\nPâté\t3", "latin1"), "cakes.txt");
    await sees(ALERT, "not Unicode");
    await page.getByLabel("Which encoding").selectOption("windows-1252");
    await sees(ALERT, "1,200");
    await page.getByLabel("Which decimal mark").selectOption(",");
    await sees(FIRST_CARD, /Éclair.*Poids 1\.2/);
  });

  test("gaps, a title and cards that are columns are asked about in plain words", async () => {
    const { page, press, sees, openFile } = await open({ ...sizes.phone, name: "Maya" });
    await openFile("Tree,Height,Age\nAlder,20,60\nYew,,900\nAsh,35,200", "Trees.csv");
    await sees(
      ALERT,
      /Leaving out the cards would leave 2 cards.* leaving out the columns 3 cards/,
    );
    await page.getByLabel("What shall be left out?").selectOption("The cards with gaps");
    await sees(".dialog-actions", "Take 2 cards");
    await page.getByLabel("What shall be left out?").selectOption("The columns with gaps");
    await sees(".dialog-actions", "Take 3 cards");
    await press("Cancel");

    await openFile("Boats,by Maya,June\nBoat,Speed,Crew\nPuffin,31,4\nLimpet,9,3", "Boats.csv");
    await sees(ALERT, "Boats.csv");
    await page.getByLabel("It starts in row").fill("2");
    await sees(FIRST_CARD, /Puffin.*Speed 31/);
    await page.getByLabel("Each card is").selectOption("A column");
    await sees(FIRST_CARD, /Speed.*Puffin 31/);
  });

  test("the first script is under 60 kB gzipped, and the editor comes only when it is opened", async () => {
    const { page, press, sees, openFile } = await open({ name: "Maya" });
    const scripts = [];
    page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response));
    await page.reload();
    await sees("main h2", "Hello");
    expect(scripts).toHaveLength(1);
    expect(gzipSync(await scripts[0].body()).length).toBeLessThan(60_000);

    const row = (n) => [
      `Card ${n}`,
      ...Array.from({ length: 24 }, (_, c) => ((n + 3) * (c + 7919)) % 997),
    ];
    await openFile(await spreadsheet(Array.from({ length: 1000 }, (_, n) => row(n))), "big.xlsx");
    await press("Take 1000 cards");
    await page.getByLabel("Show").selectOption("Cards 961 to 1000");
    await group(page, "Card 1000").waitFor();
    expect(scripts).toHaveLength(2);
  });
});
