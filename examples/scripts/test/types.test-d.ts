// Checked against the built declarations by types.test.ts, and never run.
import { createBattleship, type BattleshipView } from "battleship-rules";
import { battleship } from "battleship-rules/rulebook";
import {
  defineGame,
  loadMatch,
  play,
  playAt,
  playBots,
  refuse,
  seededRandom,
  simulate,
  startMatch,
  typedGame,
  type ActionOf,
  type EventOf,
  type Game,
  type Match,
  type Move,
  type OutcomeOf,
  type RefusalOf,
  type Rulebook,
  type StateOf,
  type ViewOf,
} from "game-rules-core";
import { randomBot } from "game-rules-core/bots";
import { oneOf, wholeNumber } from "game-rules-core/kit";
import type { Client } from "game-rules-rooms/client";
import { createGhostDoor, legalActionsOf } from "ghost-door";
import { ghostDoor } from "ghost-door/rulebook";
import { createGoose, type GooseView } from "goose-rules";
import { goose } from "goose-rules/rulebook";
import { createTrumps } from "trumps-rules";
import { trumps } from "trumps-rules/rulebook";
import { animals } from "trumps-rules/themes";
import { expectTypeOf } from "vitest";

declare const untrusted: unknown;
const match = startMatch(createGhostDoor(), { seed: 1 });

// Untrusted input needs no cast, and a slip in a literal is still caught.
play(match, 0, untrusted);
playAt(match, 0, untrusted, 0);
play(match, 0, { type: "resign" });
// @ts-expect-error: there is no such action.
play(match, 0, { type: "opne", door: 1 });
// @ts-expect-error: the door is missing.
play(match, 0, { type: "open" });

// Resigning is not among the listed actions.
expectTypeOf(legalActionsOf(match, 0)[0].door).toBeNumber();

// Whatever can happen is in the types.
const duel = startMatch(createTrumps({ theme: animals }), "manual");
play(duel, 0, { type: "stop" });
play(duel, "chance", { type: "toss", first: 1 });
expectTypeOf<ActionOf<typeof duel.game>["type"]>().toEqualTypeOf<"choose" | "resign">();
expectTypeOf<OutcomeOf<typeof duel.game>["type"]>().toEqualTypeOf<"deal" | "toss">();
expectTypeOf<Move<typeof duel.game>["action"]["type"]>().toEqualTypeOf<
  "choose" | "resign" | "stop" | "deal" | "toss"
>();

// Optional options accept undefined.
play(match, 0, untrusted, { revision: undefined, outcome: undefined });
loadMatch(untrusted, ghostDoor, { random: undefined });
simulate(match, [randomBot], {
  games: 1,
  seed: undefined,
  maxActions: undefined,
  onProgress: undefined,
});
createGhostDoor({ doors: undefined });
createGoose({ players: [], board: undefined, minPlayers: undefined, first: undefined });
createBattleship({ width: undefined, shots: "salvo" });
createTrumps({ theme: animals, players: undefined, rules: { tie: undefined } });

// Generic code needs no cast.
export const viewAt = <G extends Game>(game: G, state: StateOf<G>): ViewOf<G> =>
  typedGame(game).view(state, 0);
export const playAny = <G extends Game>(match: Match<G>, action: ActionOf<G>) =>
  play(match, 0, action);
export const playOut = <G extends Game>(match: Match<G>) =>
  playBots(match, [randomBot], seededRandom(1));

export const list: Rulebook[] = [goose, battleship, trumps, ghostDoor];
export const record: Record<string, Rulebook> = { goose, battleship, trumps, ghostDoor };

// A rulebook's bot may ask about its turn, so it must be given one. The shipped bots never ask.
declare const random: ReturnType<typeof seededRandom>;
// @ts-expect-error: the turn is missing.
list[0].bots.any(untrusted, random);
ghostDoor.bots.random(match.game.view(match.game.initial, 0), random);
trumps.bots.standard(duel.game.view(duel.game.initial, 0), random);

// A definition's types are inferred.
export const coins = defineGame({
  name: "coins",
  setup: null,
  seats: 1,
  initial: { total: 0 },
  turn: ({ total }) =>
    total > 9 ? { kind: "over", winners: [0], reason: "rich" } : { kind: "chance" },
  actions: { bet: { stake: wholeNumber }, resign: {} },
  anytime: ["resign"],
  legalActions: () => [1, 2].map((stake) => ({ type: "bet", stake })),
  play: (state, action) =>
    action.type === "bet" ? { state, events: [{ type: "bet" }] } : refuse("no-way-out", "Play on."),
  chance: {
    actions: { flip: { side: oneOf(["heads", "tails"]) } },
    outcomes: () => [{ action: { type: "flip", side: "heads" } }],
    play: (state, { side }) => ({ state, events: [{ type: "flipped", side }] }),
  },
  view: "public",
});
expectTypeOf<ActionOf<typeof coins>>().toEqualTypeOf<{
  readonly type: "bet";
  readonly stake: number;
}>();
expectTypeOf<OutcomeOf<typeof coins>["side"]>().toEqualTypeOf<"heads" | "tails">();
expectTypeOf<EventOf<typeof coins>["type"]>().toEqualTypeOf<"bet" | "flipped">();
expectTypeOf<ViewOf<typeof coins>>().toEqualTypeOf<{ total: number }>();
expectTypeOf<"no-way-out">().toExtend<RefusalOf<typeof coins>["code"]>();
expectTypeOf<"other">().not.toExtend<RefusalOf<typeof coins>["code"]>();

// A client's match is told apart by its game.
declare const client: Client<{ goose: typeof goose; battleship: typeof battleship }>;
const seen = client.getSnapshot().match;
if (seen?.game === "goose") expectTypeOf(seen.view).toEqualTypeOf<GooseView>();
if (seen?.game === "battleship") expectTypeOf(seen.view).toEqualTypeOf<BattleshipView>();
// @ts-expect-error: it is no game of this client.
void client.open({ game: "chess", name: "Ann" });
