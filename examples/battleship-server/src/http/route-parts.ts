// The parts of a route's definition that routes have in common.
import type { z } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { bearerToken, decodeBody, limitBody } from "./input.js";
import { problem } from "./responses.js";

const json = <Schema extends z.ZodType>(schema: Schema) => ({ "application/json": { schema } });

export const takes = <Schema extends z.ZodType>(schema: Schema) => ({
  required: true,
  content: json(schema),
});

export const PROBLEMS = {
  default: {
    description: "An RFC 9457 problem document",
    content: { "application/problem+json": { schema: problem } },
  },
};

export const gives = <Schema extends z.ZodType>(schema: Schema) => ({
  description: "Done",
  content: json(schema),
});

export const header = (name: string) => ({ name, in: "header", schema: TEXT }) as const;
const TEXT = { type: "string" } as const;
export const WITH_ETAG = { headers: { ETag: { schema: TEXT } } };

const requireToken: MiddlewareHandler = (c, next) => (bearerToken(c), next());

export const GET = { method: "get" as const, security: [] };
export const GET_AS_ANYBODY = { ...GET, security: [{ token: [] }, {}] as Record<string, []>[] };
export const POST = { method: "post" as const, security: [], middleware: [limitBody, decodeBody] };
export const POST_AS_PLAYER = {
  ...POST,
  security: [{ token: [] }],
  middleware: [limitBody, requireToken, decodeBody],
};
