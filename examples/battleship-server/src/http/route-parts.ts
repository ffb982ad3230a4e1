// The parts of a route's definition that routes have in common.
import type { z } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { bearerToken, decodeBody, limitBody } from "./input.js";
import { problem } from "./responses.js";

const TEXT = { type: "string" } as const;

export const json = <Schema extends z.ZodType>(schema: Schema) => ({
  description: "JSON",
  content: { "application/json": { schema } },
});

/** No body counts as `{}`, so one is needed only where that is refused. */
export const bodyOf = <Schema extends z.ZodType>(schema: Schema) => ({
  ...json(schema),
  required: !schema.safeParse({}).success,
});

export const PROBLEMS = {
  default: {
    description: "An RFC 9457 problem document",
    content: { "application/problem+json": { schema: problem } },
  },
};

export const header = (name: string) => ({ name, in: "header", schema: TEXT }) as const;
export const WITH_ETAG = { headers: { ETag: { schema: TEXT } } };
export const WITH_LOCATION = { headers: { Location: { schema: TEXT } } };

const requireToken: MiddlewareHandler = (c, next) => (bearerToken(c), next());
export const AS_PLAYER = {
  security: [{ token: [] }],
  middleware: [limitBody, requireToken, decodeBody],
};
export const AS_ANYBODY = { security: [{ token: [] }, {}] as Record<string, []>[] };

/** The `operationId` is also the route's key in `GET /`. */
export function get<Reply extends z.ZodType>(
  operationId: string,
  path: string,
  summary: string,
  reply: Reply,
) {
  const responses = { 200: json(reply), ...PROBLEMS };
  return { method: "get" as const, operationId, path, summary, security: [], responses };
}

export function create<Body extends z.ZodType, Reply extends z.ZodType>(
  operationId: string,
  path: string,
  summary: string,
  body: Body,
  reply: Reply,
) {
  const about = { method: "post" as const, operationId, path, summary, security: [] };
  const request = { body: bodyOf(body) };
  const responses = { 201: json(reply), ...PROBLEMS };
  return { ...about, middleware: [limitBody, decodeBody], request, responses };
}
