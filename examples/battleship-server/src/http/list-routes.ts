import { OpenAPIHono, z } from "@hono/zod-openapi";
import type { Context } from "hono";
import { sql, type SelectQueryBuilder } from "kysely";
import type { Services } from "../services.js";
import { STATUSES, type Tables } from "../storage/tables.js";
import * as responses from "./responses.js";
import { get } from "./route-parts.js";

/** A cursor is the sort key of the last row of the page before, so a late page costs no more. */
const page = (key: z.ZodType<unknown[], string[]>) =>
  z.strictObject({
    limit: z.coerce.number().int().min(1).max(100).default(20),
    after: z
      .string()
      .transform((cursor) => key.safeParse(cursor.split("_")).data ?? [])
      .refine((parts) => parts.length > 0, "not a cursor from this list")
      .optional()
      .openapi({ description: "Opaque: follow the `next` of the page before." }),
  });

const count = z.string().transform(Number).pipe(z.int32());
const byAge = page(z.tuple([z.iso.datetime(), z.guid()]));
const byRank = page(z.tuple([count, count, z.guid()]));

async function readPage<Table extends keyof Tables, Row>(
  c: Context,
  all: SelectQueryBuilder<Tables, Table, Row>,
  key: (keyof Row & string)[],
  { limit, after }: z.output<typeof byAge>,
) {
  const columns = key.map((name) => sql.ref(name));
  const rest = after ? all.where(sql<boolean>`(${sql.join(columns)}) < (${sql.join(after)})`) : all;
  const sorted = columns.reduce((rows, column) => rows.orderBy(column, "desc"), rest);
  // The extra row tells whether there is a next page.
  const rows = (await sorted.limit(limit + 1).execute()) as Row[];
  if (rows.length <= limit) return { rows, next: null };
  const cursor = key.map((name) => rows[limit - 1][name]).join("_");
  const query = new URLSearchParams({ ...c.req.query(), after: cursor }).toString();
  return { rows: rows.slice(0, limit), next: `${c.req.path}?${query}` };
}

const RANKING = "The players by score, then wins. Pages may repeat or skip one whose rank changes";

export function listRoutes({ db }: Services) {
  const app = new OpenAPIHono();
  const players = db.selectFrom("players").selectAll();
  const games = db
    .selectFrom("games")
    .select(["id", "rules", "bot", "status", "player_0", "player_1", "winner"])
    .select(["turn_seconds", "created_at"]);

  for (const [name, path, summary, query, key] of [
    ["players", "/player", "The players, newest first", byAge, ["created_at", "id"]],
    ["leaderboard", "/leaderboard", RANKING, byRank, ["score", "win", "id"]],
  ] as const) {
    app.openapi(
      { ...get(name, path, summary, responses.players), request: { query } },
      async (c) => {
        const { rows, next } = await readPage(c, players, [...key], c.req.valid("query"));
        return c.json({ players: rows.map(responses.showPlayer), next }, 200);
      },
    );
  }

  const request = { query: byAge.extend({ status: z.enum(STATUSES).optional() }) };
  app.openapi(
    { ...get("games", "/game", "The games, newest first", responses.games), request },
    async (c) => {
      const { status, ...query } = c.req.valid("query");
      const chosen = status ? games.where("status", "=", status) : games;
      const { rows, next } = await readPage(c, chosen, ["created_at", "id"], query);
      return c.json({ games: rows.map(responses.showSummary), next }, 200);
    },
  );
  return app;
}
