import { loadMatch, refuse, saveMatch, startMatch, unwrap, viewOf } from "game-rules-core";
import { Clock } from "nullables";
import { describe, expect, it } from "vitest";
import { laying, nimWith, openTable, take, threadsOf } from "../../test/games.js";
import { savePosition } from "./saving.js";

const nim = nimWith();
const sticks = (table) => table.state.scene.sights[0].view.sticks;
const play = (table, action, actor = table.state.scene.turn.seats[0]) =>
  table.run({ type: "play", actor, actions: [action] });

async function nimAfter(...counts) {
  const table = await openTable({ nim });
  for (const count of counts) unwrap(await play(table, take(count)));
  return table;
}

describe("the table", () => {
  it("gives a bare game the random bot, and narrates its events", async () => {
    const { about, scene } = (await nimAfter(2)).state;
    expect(about).toMatchObject({ counts: [2], levels: ["random"], isBare: true });
    expect(scene.sights[2].story).toEqual([{ at: 1, text: "Ann, took 2" }]);
  });

  it("narrates a bare card game in the kit's words", async () => {
    const { scene } = (await openTable({ game: laying.create({ players: 2 }) })).state;
    expect(scene.sights[0].story.map(({ text }) => text)).toContain("The stock is shuffled.");
  });

  it("answers a refused action with its code, and changes nothing", async () => {
    const table = await nimAfter(1);
    const before = table.state;
    expect((await play(table, take(3))).error.code).toBe("too-many");
    expect((await play(table, take(1), 0)).error.code).toBe("not-your-turn");
    expect(table.state).toBe(before);
  });

  it("branches when played from an earlier point, and keeps the line that was left", async () => {
    const table = await nimAfter(1, 1, 1);
    await table.run({ type: "seek", at: 1 });
    expect([sticks(table), table.state.moves.length]).toEqual([6, 3]);
    await play(table, take(2));
    expect(table.state.branches).toEqual([{ from: 1, length: 3 }]);
    await table.run({ type: "branch", index: 0 });
    expect(table.state.moves.map(({ action }) => action.count)).toEqual([1, 1, 1]);
    expect(table.state.branches).toEqual([{ from: 1, length: 2 }]);
  });

  it("deals what the same seed deals in the author's own program", async () => {
    const { moves, scene } = (await openTable({ laying }, { seed: 5 })).state;
    const match = startMatch(laying.create(scene.context.setup), { seed: 5 });
    expect(moves).toEqual(saveMatch(match).actions);
  });

  it("waits for chance to be chosen by hand, or drawn", async () => {
    const table = await openTable({ laying }, { chanceByHand: true });
    expect(table.state.scene.turn.kind).toBe("chance");
    unwrap(await play(table, table.state.scene.outcomes[0].action, "chance"));
    expect(table.state.scene.turn.kind).toBe("players");
    await table.run({ type: "seek", at: 0 });
    await table.run({ type: "auto", actor: "chance" });
    expect(table.state.scene.turn.kind).toBe("players");
  });

  it("lets a bot move after a pause, unless a person has taken its seat meanwhile", async () => {
    const clock = Clock.createNull();
    const table = await openTable({ nim }, { players: ["random", "random"] }, clock);
    await table.run({ type: "pace", pace: "steady" });
    await clock.advance(699);
    expect(table.state.moves).toHaveLength(0);
    await clock.advance(1);
    await expect.poll(() => table.state.moves).toHaveLength(1);
    await table.run({ type: "seat", seat: 1, player: null });
    await clock.advance(700);
    await table.run({ type: "seek", at: 1 });
    expect(table.state.moves).toHaveLength(1);
  });

  it("says which bot failed, and lets a person move in its place", async () => {
    const book = { ...laying, bots: { wild: () => ({ type: "lay", card: "AD" }) } };
    const table = await openTable({ book }, { players: ["wild", null] });
    await table.run({ type: "pace", pace: "fast" });
    await expect.poll(() => table.state.problem).toMatch(/^The wild bot could not move for Ann/);
    await play(table, table.state.scene.sights[0].actions[0]);
    expect(table.state.problem).toBeUndefined();
  });

  it("refuses a move in which the rules change their state", async () => {
    const table = await openTable({ nim: nimWith({ onPlay: (state) => state.sticks-- }) });
    expect((await play(table, take(1))).error.message).toMatch(/read only property 'sticks'/);
    expect(sticks(table)).toBe(7);
  });
});

describe("new rules", () => {
  it("replay the game so far", async () => {
    const table = await nimAfter(2, 1);
    await table.reload(threadsOf({ nim: nimWith({ sticks: 20 }) }));
    expect(sticks(table)).toBe(17);
  });

  it("stop at a move that is now refused, which comes back once they allow it", async () => {
    const table = await nimAfter(1, 2, 1);
    await table.reload(threadsOf({ nim: nimWith({ takes: [1] }) }));
    expect(table.state.scene).toMatchObject({
      at: 1,
      stopped: "Move 2 (Bo: take 2) is now refused. too-many: That is too many.",
    });
    await table.reload(threadsOf({ nim }));
    expect(table.state.scene).toMatchObject({ at: 3 });
  });

  it("that do not load leave the earlier ones in play", async () => {
    const table = await nimAfter(1);
    expect(await table.reload(refuse("does-not-compile", "game.mts:3: Oops"))).toBe(false);
    await play(table, take(1));
    expect([sticks(table), table.state.fileProblem]).toEqual([5, "game.mts:3: Oops"]);
  });
});

describe("a saved position", () => {
  it("opens with loadMatch, and at another table", async () => {
    const table = await openTable({ laying }, { players: [null, null, null] });
    await table.run({ type: "auto", actor: 0 });
    const saved = savePosition(table.state);
    expect(viewOf(unwrap(loadMatch(saved, laying)), 1)).toEqual(table.state.scene.sights[1].view);
    const other = await openTable({ laying });
    await other.run({ type: "open", saved });
    expect(other.state.scene).toEqual(table.state.scene);
  });

  it("is refused if it is of another game, or no match at all", async () => {
    const table = await openTable({ laying });
    const open = async (saved) => (await table.run({ type: "open", saved })).error.message;
    const saved = savePosition((await nimAfter(1)).state);
    expect(await open(saved)).toBe("That is a match of nim, not of laying.");
    expect(await open([1])).toMatch(/^That is not a saved match/);
  });
});
