import { STATUS_CODES } from "node:http";
import { OpenAPIHono, z, type RouteConfig } from "@hono/zod-openapi";
import { DatabaseError } from "game-rules-rooms/sql";
import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import type { Log } from "nullables";
import { core } from "zod";
import { Problem, STATUS_OF } from "../problem.js";
import type { Services } from "../services.js";
import { askToComeBack } from "./event-stream.js";
import { gameRoutes } from "./game-routes.js";
import { notJson } from "./input.js";
import { listRoutes } from "./list-routes.js";
import { lobbyRoutes } from "./lobby-routes.js";
import { get } from "./route-parts.js";

export function createApp(services: Services): OpenAPIHono {
  const app = new OpenAPIHono({
    strict: false,
    defaultHook(result) {
      if (result.success) return;
      const [{ path, message }] = result.error.issues;
      const field = core.toDotPath(path);
      const whole = result.target === "query" ? "The query" : "The body";
      throw new Problem("invalid-request", `${field || whole}: ${message}`, { field });
    },
  });
  app.openAPIRegistry.registerComponent("securitySchemes", "token", BEARER);
  app.use((c, next) => (c.header("Cache-Control", "no-store"), next()));

  // In this order, `GET /game/create` is a wrong method rather than an unknown game.
  for (const group of [
    describing(app),
    listRoutes(services),
    lobbyRoutes(services),
    gameRoutes(services),
  ]) {
    app.route("/", group);
    for (const { method, path } of routesOf(group)) {
      app.all(path.replace(/\{(\w+)\}/g, ":$1"), (c) => {
        const allowed = method === "get" ? "GET, HEAD" : "POST";
        c.header("Allow", allowed);
        throw new Problem("method-not-allowed", `This route takes ${allowed}.`);
      });
    }
  }
  app.notFound((c) => send(c, new Problem("unknown-route", "No such route. GET / lists them.")));
  app.onError((error, c) => send(c, explain(error, services.log)));
  return app;
}

const BEARER = { type: "http", scheme: "bearer" } as const;

const routesOf = ({ openAPIRegistry }: OpenAPIHono) =>
  openAPIRegistry.definitions.flatMap((entry) => (entry.type === "route" ? entry.route : []));

function templateOf({ operationId = "", path, request }: RouteConfig): [string, string] {
  const query = request?.query as z.ZodObject | undefined;
  return [operationId, query ? `${path}{?${Object.keys(query.shape).join(",")}}` : path];
}

function describing(app: OpenAPIHono): OpenAPIHono {
  const group = new OpenAPIHono();
  const head = { openapi: "3.1.0", info: { title: "Battleship", version: "1" } };
  const reply = z.record(z.string(), z.unknown());
  let document: object | undefined;
  group.openapi(get("self", "/", "The routes, as RFC 6570 URI templates", reply), (c) =>
    c.json(Object.fromEntries(routesOf(app).map(templateOf)), 200),
  );
  group.openapi(get("openapi", "/openapi.json", "This document", reply), (c) =>
    c.json({ ...(document ??= app.getOpenAPI31Document(head)) }, 200),
  );
  return group;
}

/** Nothing from the request is logged, since a client can put its token anywhere. */
function explain(error: Error, log: Log): Problem {
  if (error instanceof Problem) return error;
  // Hono's validator throws this for a body that does not parse.
  if (error instanceof HTTPException) return notJson();
  if (error instanceof DatabaseError) {
    log.error("database unavailable", { cause: error.message });
    return new Problem("database-unavailable", "The database is not answering. Try again.");
  }
  log.error("request failed", { stack: error.stack });
  return new Problem("internal-error", "The server failed. Its log has the cause.");
}

function send(c: Context, { code, message, details }: Problem): Response {
  const status = STATUS_OF[code];
  if (code === "token-required") c.header("WWW-Authenticate", "Bearer");
  if (code === "unknown-token") c.header("WWW-Authenticate", 'Bearer error="invalid_token"');
  if (status === 503) c.header("Retry-After", "1");
  const stream = status === 503 && askToComeBack(c);
  if (stream) return stream;
  const head = { type: "about:blank", title: STATUS_CODES[status], status };
  return c.json({ ...head, detail: message, code, ...details }, status, {
    "Content-Type": "application/problem+json",
    "Cache-Control": "no-store",
  });
}
