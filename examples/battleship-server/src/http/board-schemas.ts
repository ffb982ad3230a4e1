// The rules' own data, described for OpenAPI. The compiler holds each schema to the package's type.
import { z } from "@hono/zod-openapi";
import type { BattleshipEvent, BattleshipView, Shot } from "battleship-rules";

const list = <Item extends z.ZodType>(item: Item) => z.array(item).readonly();

export const seat = z.int().min(0).max(1);

const square = z.object({ x: z.int(), y: z.int() }).openapi("Square");

export const shipClass = z
  .object({ name: z.string(), length: z.int(), count: z.int() })
  .openapi("ShipClass");

const ship = z.object({
  name: z.string(),
  at: square,
  length: z.int(),
  direction: z.enum(["across", "down"]),
});

export const knownShip = ship.extend({ hits: list(square), sunk: z.boolean() }).openapi("Ship");

export const shot = z
  .union([
    z.object({ seat, at: square, result: z.enum(["miss", "hit"]) }),
    z.object({
      seat,
      at: square,
      result: z.literal("sunk"),
      ship: z.object({ name: z.string(), length: z.int(), squares: list(square).optional() }),
    }),
  ])
  .openapi("Shot") satisfies z.ZodType<Shot>;

export const toss = z.object({ type: z.literal("toss"), first: seat });

export const event = z
  .union([
    z.object({ type: z.literal("deployed"), seat, ship }),
    z.object({ type: z.enum(["cleared", "ready", "resigned", "won"]), seat }),
    z.object({ type: z.literal("tossed"), first: seat }),
    z.object({ type: z.literal("fired"), shot }),
  ])
  .openapi("Event") satisfies z.ZodType<BattleshipEvent>;

const turn = z.union([
  z.object({ kind: z.literal("players"), seats: list(seat) }),
  z.object({ kind: z.literal("chance") }),
  z.object({
    kind: z.literal("over"),
    winners: list(seat),
    reason: z.enum(["fleet-sunk", "resignation"]),
  }),
]);

const rules = z.object({
  width: z.int(),
  height: z.int(),
  fleet: list(shipClass),
  touching: z.enum(["none", "corners", "any"]),
  shots: z.enum(["until-miss", "one", "salvo"]),
  sinking: z.enum(["squares", "name", "anonymous"]),
});

export const board = z
  .object({
    viewer: z.union([seat, z.literal("spectator")]),
    setup: rules,
    rules,
    phase: z.enum(["deploy", "toss", "fire", "over"]),
    turn,
    ready: list(z.boolean()),
    toDeploy: list(shipClass),
    fleets: list(list(knownShip)),
    afloat: list(list(shipClass)),
    shots: list(shot),
    shotsLeft: z.int(),
  } satisfies Record<keyof BattleshipView, z.ZodType>)
  .openapi("Board", { description: "The requester's view. Lists of two are by seat." });
