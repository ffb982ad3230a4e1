import { describe, expect, it } from "vitest";
import { laying, openTable } from "../../test/games.js";
import { viewLines } from "../terminal/text.js";
import { drawView } from "./drawing.js";

const names = ["Ann", "Bo"];
const contextWith = (more) => ({ names, setup: null, bySeat: [], piles: [], ...more });
const linesOf = (view, more = {}) => viewLines(drawView(view, view, contextWith(more)), names, 0);

describe("a view", () => {
  it("has the card kit's piles as cards, by seat, without the bookkeeping", async () => {
    const { sights, context } = (await openTable({ laying })).state.scene;
    expect(context.piles).toEqual(["stock", "table", "hand"]);
    expect(linesOf(sights[0].view, context)).toEqual([
      "phase: lay   seat: Ann",
      "Bo   hand: [3]",
      expect.stringMatching(/^Ann {2}hand:( \w[♣♥♠]){3}$/),
    ]);
  });

  it.each([
    [{ deck: { size: 3, cards: ["QS"] } }, "deck: [2] Q♠"],
    [{ discards: { size: 3, cards: ["2C", "3C", "TH"], top: "TH" } }, "discards: [2] 10♥"],
    [{ cup: { size: 3, values: [6] } }, "cup: [2] 6"],
    [{ round: 1, phase: { name: "bid", leader: 1 } }, "phase: bid   leader: Bo   round: 1"],
    [{ round: 1, phase: { name: "bid", round: 2 } }, "phase: bid, round 2   round: 1"],
    [{ suit: "H", isOpen: true, winner: null }, "suit: hearts   is open: yes"],
    [{ known: "a field of the game's own" }, "known: a field of the game's own"],
    [7, "view: 7"],
  ])("draws %j", (view, line) => expect(linesOf(view)).toEqual([line]));

  it("draws rows, and a flat board, as the same grid", () => {
    const grid = ["board:", "      A  B", "   1  X  ·", "   2  ·  O"];
    const flat = ["X", null, null, "O"];
    expect(linesOf({ board: flat })).toEqual(grid);
    expect(linesOf({ board: [flat.slice(0, 2), flat.slice(2)] })).toEqual(grid);
  });

  it("plots things that lie at points, on a board of the set-up's size", () => {
    const ship = { name: "Sub", at: { x: 1, y: 0 }, length: 2, hits: [{ x: 2, y: 0 }] };
    expect(linesOf({ ships: [ship] }, { setup: { width: 3, height: 2 } })).toEqual([
      "ships:",
      "      A  B  C",
      "   1  ·  S  ×",
      "   2  ·  ·  ·",
      "  S Sub",
    ]);
  });

  it("looks a number up among the set-up's named things", () => {
    const setup = { cards: [{ name: "Elf" }, { name: "Orc" }] };
    expect(linesOf({ card: 1 }, { setup })).toEqual(["card: Orc"]);
  });

  it("marks only what has changed, down to the card", () => {
    const [before, view] = [["2C"], ["2C", "3C"]].map((trick) => ({ goal: 5, trick }));
    expect(drawView(view, before, contextWith({})).shared).toMatchObject([
      { label: "goal", changed: false },
      { changed: true, drawing: { tiles: [{ changed: false }, { changed: true }] } },
    ]);
  });
});
