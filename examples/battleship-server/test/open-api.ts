import { Ajv2020 } from "ajv/dist/2020.js";
import { expect } from "vitest";

/** The headers that a program acts on, and so must find in the document. */
const REQUEST_HEADERS = ["If-Match", "If-None-Match", "Last-Event-ID"];
const REPLY_HEADERS = ["ETag", "Location"];

let checks;

/** Holds real requests and replies to the server's OpenAPI document, which is the same for every server. */
export function documentChecks(app) {
  return (checks ??= app.request("/openapi.json").then(async (reply) => build(await reply.json())));
}

function build({ paths, components }) {
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  const validators = new Map();
  function expectToFit(schema, value) {
    if (!validators.has(schema)) validators.set(schema, ajv.compile({ ...schema, components }));
    const validate = validators.get(schema);
    expect(validate(value), ajv.errorsText(validate.errors)).toBe(true);
  }

  function operationAt(method, url) {
    const fits = (path) => new RegExp(`^${path.replace(/\{\w+\}/g, "[^/?]+")}/?(\\?|$)`).test(url);
    return paths[Object.keys(paths).find(fits)]?.[method.toLowerCase()];
  }

  return {
    reply(request, { status, ok, headers, body }) {
      const operation = operationAt(request.method, request.url);
      if (!operation) return;
      const described =
        operation.responses[status] ?? (status >= 400 && operation.responses.default);
      expect(described, `${operation.operationId} ${status}`).toBeTruthy();
      const type = headers["content-type"]?.split(";")[0];
      if (body !== undefined) expectToFit(described.content[type].schema, body);
      if (!ok) return;

      const among = (names, sent) => names.filter((name) => sent[name.toLowerCase()] !== undefined);
      expect(Object.keys(described.headers ?? {})).toEqual(among(REPLY_HEADERS, headers));
      const parameters = (operation.parameters ?? []).map(({ name }) => name);
      expect(parameters).toEqual(expect.arrayContaining(among(REQUEST_HEADERS, request.headers)));
      const hasBody = request.json !== undefined || Boolean(request.body);
      if (!hasBody) expect(operation.requestBody?.required ?? false).toBe(false);
    },
    message(data) {
      const { content } = paths["/game/{game_id}/events"].get.responses[200];
      expectToFit(content["text/event-stream"].schema, data);
    },
  };
}
