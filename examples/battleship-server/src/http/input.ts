import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Problem } from "../problem.js";

const MAX_BODY_BYTES = 16 * 1024;
const JSON_TYPE = "application/json";

const limitStream = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError() {
    throw new Problem("body-too-large", `A body is at most ${MAX_BODY_BYTES} bytes.`);
  },
});

/** Hono's limit wraps each body in a web stream, which is slow, and needless at a stated length. */
export const limitBody: MiddlewareHandler = (c, next) =>
  Number(c.req.header("content-length")) <= MAX_BODY_BYTES ? next() : limitStream(c, next);

const utf8 = new TextDecoder("utf-8", { fatal: true });

export const notJson = () => new Problem("malformed-json", "The body is not JSON in UTF-8.");

/** Hands the validator its text: an empty body counts as `{}`, and other encodings are refused. */
export const decodeBody: MiddlewareHandler = async ({ req }, next) => {
  const text = await req
    .arrayBuffer()
    .then((bytes) => utf8.decode(bytes))
    .catch(() => undefined);
  const type = req.header("content-type") ?? "";
  if (text !== "" && !/^application\/json\s*(;|$)/i.test(type)) {
    throw new Problem("unsupported-media-type", `Send Content-Type: ${JSON_TYPE}.`);
  }
  if (text === undefined) throw notJson();
  if (type !== JSON_TYPE) req.raw.headers.set("content-type", JSON_TYPE);
  Object.assign(req.bodyCache, { text: Promise.resolve(text || "{}") });
  await next();
};

export function bearerToken({ req }: Context): string {
  const token = /^Bearer +(\S+)$/i.exec(req.header("authorization") ?? "")?.[1];
  if (token !== undefined) return token;
  throw new Problem("token-required", "Send a player's token, as Authorization: Bearer TOKEN.");
}

/**
 * The tag in an ETag or an event's id. A proxy that compresses a reply makes its ETag weak, or adds
 * the encoding, as in `"0-3-gzip"`.
 */
export const tagIn = (text = "") =>
  /^(?:W\/)?"?(\w+-\d{1,15})(?:[-;][a-z]+)*"?$/.exec(text.trim())?.[1];

/** Whether an `If-Match` or `If-None-Match` header names a tag. */
export const namesTag = (header: string | undefined, tag: string) =>
  header?.split(",").some((each) => each.trim() === "*" || tagIn(each) === tag) ?? false;
