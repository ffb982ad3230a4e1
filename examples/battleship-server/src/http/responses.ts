// What is sent back. Each is built field by field, from a view or a public column.
import { z } from "@hono/zod-openapi";
import { viewOf, type BattleshipView, type Viewer } from "battleship-rules";
import { roomView } from "game-rules-rooms";
import { rowOf, rulebooks, type GameRoom } from "../games/game-room.js";
import { STATUS_OF } from "../problem.js";
import { STATUSES, type GameRow, type PlayerRow } from "../storage/tables.js";
import { board, event, knownShip, seat, shipClass, shot } from "./board-schemas.js";

const id = z.uuid();

export const credentials = z.object({ id, token: z.string() });
export const gameId = z.object({ gameID: id });

export const player = z
  .object({
    id,
    name: z.string(),
    win: z.int(),
    lost: z.int(),
    score: z.int().describe("win - lost"),
    bot: z.string().optional().describe("The level, for one of the server's own bots."),
  })
  .openapi("Player");

export const showPlayer = ({ id, name, win, lost, score, bot }: PlayerRow) => ({
  id,
  name,
  win,
  lost,
  score,
  ...(bot !== null && { bot }),
});

export const seatedPlayer = player.extend({
  seat,
  ready: z.boolean(),
  fleet: z.array(knownShip).readonly(),
  afloat: z.array(shipClass).readonly(),
  shots: z.array(shot).describe("Those that this player has fired."),
});

export const showSeat = ({ ready, fleets, afloat, shots }: BattleshipView, seat: number) => ({
  seat,
  ready: ready[seat],
  fleet: fleets[seat],
  afloat: afloat[seat],
  shots: shots.filter((shot) => shot.seat === seat),
});

const gameSummary = gameId.extend({
  status: z.enum(STATUSES),
  rules: z.string().describe("The name of the rule set."),
  players: z.array(id).describe("By seat. There is one until somebody joins."),
  winner: id.nullable(),
  turnSeconds: z.int().nullable().describe("The time for a move, if it is limited."),
  createdAt: z.iso.datetime(),
});

export const showSummary = (row: GameRow) => ({
  gameID: row.id,
  status: row.status,
  rules: row.rules,
  players: row.player_1 === null ? [row.player_0] : [row.player_0, row.player_1],
  winner: row.winner,
  turnSeconds: row.turn_seconds,
  createdAt: row.created_at,
});

export const game = gameSummary
  .extend({
    turn: z.int().describe("How many shots have been fired."),
    currentPlayer: id.nullable().describe("The one player whom the game waits for, if it is one."),
    deadline: z.iso.datetime().nullable().describe("When whoever is awaited loses on time."),
    lastTurn: z.union([shot, z.null()]).describe("The latest shot."),
    board,
  })
  .openapi("Game");

export function showGame(room: GameRoom, viewer: Viewer) {
  const summary = showSummary(rowOf(room));
  const view = viewOf(room.match, viewer);
  const awaited = view.turn.kind === "players" ? view.turn.seats : [];
  const deadlines = roomView(room, rulebooks).seats.flatMap(({ deadline }) => deadline ?? []);
  return {
    ...summary,
    turn: view.shots.length,
    currentPlayer: awaited.length === 1 ? (summary.players.at(awaited[0]) ?? null) : null,
    deadline: deadlines.length > 0 ? new Date(Math.min(...deadlines)).toISOString() : null,
    lastTurn: view.shots.at(-1) ?? null,
    board: view,
  };
}

export const changedGame = game.extend({
  events: z.array(event).describe("What has just happened, a bot's reply included."),
});

const next = z.string().nullable().describe("The path of the next page.");
export const players = z.object({ players: z.array(player), next });
export const games = z.object({ games: z.array(gameSummary), next });

export const problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string().describe("For people. Its wording may change."),
    code: z.string().describe(`For programs: ${Object.keys(STATUS_OF).join(", ")}.`),
    field: z.string().optional().describe("The field at fault, such as `ships[2].at`."),
    ship: z.int().optional().describe("The index of the ship that was refused."),
    at: z.object({ x: z.int(), y: z.int() }).optional().describe("The square that was refused."),
  })
  .openapi("Problem");
