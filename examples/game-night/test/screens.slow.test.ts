import { createClient } from "game-rules-rooms/client";
import { Clock, Ids } from "nullables";
import { WebSocketClient } from "nullables/ws";
import { describeWithChromium } from "tooling/chromium";
import { expect, it, onTestFinished } from "vitest";
import {
  button,
  headline,
  latest,
  log,
  LONG,
  move,
  nextToMove,
  players,
  press,
  ships,
  square,
  textOf,
  useFriends,
} from "./friends.js";
import { expectInView, expectTableInView } from "./in-view.js";
import { startServer } from "./server.js";

/** Seats people who have no page and never move, so that a full table holds still. */
async function seatGuests(link, names) {
  const { host, hash } = new URL(link);
  for (const name of names) {
    const connect = () => WebSocketClient.create().connect(`ws://${host}/rooms`);
    const guest = createClient({ connect, clock: Clock.create(), ids: Ids.create() });
    onTestFinished(guest.close);
    await guest.enter(hash.slice(1));
    expect(await guest.join(name)).toMatchObject({ ok: true });
  }
}

const GUESTS = ["Bo", "Christopher", "Di", "Ed", "Flo"];

describeWithChromium("every screen, on small phones", () => {
  const { visit, open, join } = useFriends();

  it("says beside the field what is wrong with a name", LONG, async () => {
    const page = await visit((await startServer()).url);
    const form = [page.getByLabel("Your name"), button(page, "Open a room")];
    await expectInView("home", page, ...form);
    for (const name of [" ", "n".repeat(31)]) {
      await page.getByLabel("Your name").fill(name);
      await press(button(page, "Open a room"));
      await textOf(page.locator("form [role=alert]")).toMatch(/^A name needs 1 to 30 characters/);
      await expectInView("wrong-name", page, page.getByRole("alert"), ...form);
    }
  });

  it("shows Goose for six", LONG, async () => {
    const server = await startServer();
    const { page: ann, link } = await open(server.url, "Annabelle");
    const guest = await visit(link);
    await expectInView("lobby-guest", guest, button(guest, "Join"), players(guest));
    await seatGuests(link, GUESTS);
    await expectInView("lobby", ann, button(ann, "Start"), button(ann, "Leave"), players(ann));
    await press(button(ann, "Start"));
    await expectTableInView("goose", ann, button(ann, "Roll"), ann.locator(".goose-board"));
    await move(button(ann, "Roll"), [ann]);

    await server.kill();
    await expectInView(
      "offline",
      ann,
      ann.getByRole("alert"),
      headline(ann),
      button(ann, "Menu"),
      latest(ann),
    );
    // A throw with every mishap in it.
    await latest(ann).evaluate((line) =>
      line.append(" Bo was on 31, and is sent to 24.".repeat(7)),
    );
    await expectInView("goose-long", ann, latest(ann), button(ann, "Roll"));
    await press(button(ann, "Menu"));
    await expectInView(
      "menu",
      ann,
      ann.getByRole("img", { name: "QR code" }),
      button(ann, "Leave"),
    );
  });

  it("shows a Trumps showdown of six", LONG, async () => {
    const { page: ann, link } = await open(
      (await startServer()).url,
      "Annabelle",
      "Trumps",
      "Super Trump",
    );
    await seatGuests(link, GUESTS);
    await press(button(ann, "Start"));
    await expectTableInView("trumps", ann, ann.locator("button.stat"));
    await move(ann.locator("button.stat").first(), [ann]);
    await expectTableInView("showdown", ann, ann.locator(".showdown b"), ann.locator(".stat"));
  });

  it("keeps a fleet that was not sent in time, and shows a salvo and a sinking", LONG, async () => {
    const { url } = await startServer();
    const { page: ann, link } = await open(url, "Ann", "Battleship", "Salvo", "15 s");
    const bo = await join(link, "Bo");
    await press(button(ann, "Start"));
    for (const name of ["A1", "A2", "A3", "A4", "J5", "I5"]) await press(square(ann, name));
    for (const name of ["A1", "A3", "A5"]) await press(square(bo, name));
    // The destroyer is turned where it lies, and the carrier is moved.
    await press(square(ann, "J5"));
    await ann.getByRole("radio", { name: "Down" }).check();
    for (const name of ["C1", "B9"]) await press(square(ann, name));
    const placed = await ships(ann);
    expect([placed[0], placed[4]]).toEqual([
      "--x: 1; --y: 8; --across: 5;",
      "--x: 8; --y: 4; --down: 2;",
    ]);
    await ann.reload();
    await expect.poll(() => ships(ann)).toEqual(placed);
    const controls = ann.locator(".planner :is(.hint, .water, label, .button), [role=timer]");
    await expectTableInView("planner", ann, controls);

    // Bo, whose page is closed, keeps the three ships that he placed.
    const begun = await ships(bo);
    await bo.goto("about:blank");
    await textOf(log(ann)).toContain("A bot moves for Bo. Bo's fleet is in place.");
    await bo.goto(link);
    await expect.poll(async () => (await ships(bo)).slice(0, 3)).toEqual(begun);
    await ann.locator(".shots").waitFor();
    expect(await ships(ann)).toEqual(placed);

    const targets = new Map([
      [ann, ["A5", "B5", "C5"]],
      [bo, ["A4", "B4", "C4"]],
    ]);
    const page = await nextToMove([ann, bo]);
    for (const name of targets.get(page)) await move(square(page, name), [page]);
    await textOf(page.locator(".shots")).toBe("2 shots left");
    await textOf(latest(page)).toContain("sank");
    await expectTableInView("battle", page, page.locator(".water, .shots, .ship-list, .spot.sunk"));
    const watcher = await visit(link);
    await expectTableInView("watching", watcher, watcher.locator(".water"));
  });

  it("sends a ship that is placed just as the one before is acknowledged", async () => {
    const { url } = await startServer();
    const { page: ann, link } = await open(url, "Ann", "Battleship", "No limit");
    await join(link, "Bo");
    await press(button(ann, "Start"));
    await square(ann, "A1").waitFor();
    const sent = [];
    ann.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
    await ann.reload();
    await square(ann, "A1").waitFor();

    // The second tap comes after the answer has been rendered, and before the next frame.
    await ann.evaluate(() => {
      const { send } = WebSocket.prototype;
      const tap = () => document.querySelector("[data-square=A3]").click();
      window.requestAnimationFrame = () => 0;
      WebSocket.prototype.send = function (text) {
        WebSocket.prototype.send = send;
        this.addEventListener("message", () => setTimeout(tap), { once: true });
        send.call(this, text);
      };
    });
    await square(ann, "A1").dispatchEvent("click");
    await expect.poll(() => ships(ann)).toHaveLength(2);
    await expect.poll(() => sent.filter((text) => text.includes("deploy"))).toHaveLength(2);
  });
});
