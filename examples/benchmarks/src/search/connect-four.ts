// Connect Four, once for each library. Both versions share the board and the test for a line.
import type { Game as BoardgameIoGame } from "boardgame.io";
import { defineGame, refuse } from "game-rules-core";
import { oneOf, range } from "game-rules-core/kit";

const [WIDTH, HEIGHT] = [7, 6];
const COLUMNS = range(WIDTH);
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/** Each column's discs from the bottom up, as the seats that dropped them. */
type Board = readonly (readonly number[])[];

const emptyBoard = () => COLUMNS.map((): number[] => []);

const openColumns = (board: Board) => COLUMNS.filter((column) => board[column].length < HEIGHT);

const isFull = (board: Board) => board.every((discs) => discs.length === HEIGHT);

/** Whether a disc dropped in this column would make four in a line. */
function wouldWin(board: Board, column: number, seat: number): boolean {
  const row = board[column].length;
  function run(across: number, up: number): number {
    let length = 0;
    for (let x = column + across, y = row + up; x >= 0 && x < WIDTH; x += across, y += up) {
      if (y < 0 || y >= board[x].length || board[x][y] !== seat) break;
      length++;
    }
    return length;
  }
  return DIRECTIONS.some(([across, up]) => run(across, up) + run(-across, -up) >= 3);
}

export const connectFour = defineGame({
  name: "connect-four",
  setup: null,
  seats: 2,
  initial: { board: emptyBoard(), seat: 0, won: false },
  turn({ board, seat, won }) {
    if (won) return { kind: "over", winners: [1 - seat], reason: "four" };
    if (isFull(board)) return { kind: "over", winners: [], reason: "full" };
    return { kind: "players", seats: [seat] };
  },
  actions: { drop: { column: oneOf(COLUMNS) } },
  legalActions: ({ board }) => openColumns(board).map((column) => ({ type: "drop", column })),
  play({ board }, { column }, seat) {
    if (board[column].length === HEIGHT) return refuse("column-full", "That column is full.");
    const won = wouldWin(board, column, seat);
    const next = board.with(column, [...board[column], seat]);
    return { state: { board: next, seat: 1 - seat, won }, events: [] };
  },
  view: "public",
});

export interface RivalState {
  board: number[][];
  winner: string | null;
}

export const enumerate = ({ board }: RivalState) =>
  openColumns(board).map((column) => ({ move: "drop", args: [column] }));

export const rivalConnectFour: BoardgameIoGame<RivalState> = {
  setup: () => ({ board: emptyBoard(), winner: null }),
  turn: { maxMoves: 1 },
  disableUndo: true,
  moves: {
    drop({ G, ctx }, column: number) {
      if (G.board[column].length === HEIGHT) return "INVALID_MOVE";
      if (wouldWin(G.board, column, ctx.playOrderPos)) G.winner = ctx.currentPlayer;
      G.board[column].push(ctx.playOrderPos);
      return undefined;
    },
  },
  // Its bot looks for these two keys.
  endIf({ G }) {
    if (G.winner !== null) return { winner: G.winner };
    return isFull(G.board) ? { draw: true } : undefined;
  },
};
