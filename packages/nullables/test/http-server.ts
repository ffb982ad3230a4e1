import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";

const encode = (text) => new TextEncoder().encode(text);

/** A body that gives its chunks one by one, and then does `finish`. */
export function chunked(chunks, finish = (stream) => stream.close()) {
  const left = [...chunks];
  const pull = (stream) => (left.length > 0 ? stream.enqueue(left.shift()) : finish(stream));
  return new ReadableStream({ pull }, { highWaterMark: 0 });
}

const never = () => new Promise(() => undefined);

const compressors = { gzip: gzipSync, deflate: deflateSync, br: brotliCompressSync };

const routes = {
  async echo(request) {
    const { method, url, headers } = request;
    const [type, authorization] = [headers.get("content-type"), headers.get("authorization")];
    const { search } = new URL(url);
    return Response.json({ method, search, type, authorization, body: await request.text() });
  },
  status: (_request, status) => new Response(null, { status: Number(status) }),
  redirect(request, status) {
    const location = new URL(request.url).searchParams.get("to") ?? "/echo";
    return new Response(null, { status: Number(status), headers: { location } });
  },
  loop: () => new Response(null, { status: 302, headers: { location: "/loop" } }),
  /** `/bytes/c3,a9` sends those bytes, with a new chunk at each comma. */
  bytes: (_request, hex) => new Response(chunked(hex.split(",").map((h) => Buffer.from(h, "hex")))),
  /** The same, and then nothing more. */
  "bytes-hang": (_request, hex) => new Response(chunked([Buffer.from(hex, "hex")], never)),
  /** `/coded/gzip,br` compresses "é" 500 times over in those ways, or claims to. `?keep=5` cuts it short. */
  coded(request, codings) {
    const compress = (bytes, coding) => compressors[coding]?.(bytes) ?? bytes;
    const body = codings.split(",").reduce(compress, encode("é".repeat(500)));
    const keep = new URL(request.url).searchParams.get("keep") ?? Infinity;
    return new Response(body.subarray(0, Number(keep)), {
      headers: { "content-encoding": codings },
    });
  },
  "not-gzip": () => new Response("plain text", { headers: { "content-encoding": "gzip" } }),
  /** Four bytes, which claim to be `length`. */
  length: (_request, length) =>
    new Response("four", { headers: { "content-length": length, connection: "close" } }),
  endless: () => new Response(chunked([], (stream) => stream.enqueue(encode("x".repeat(1000))))),
  drop: () => Response.error(),
  hang: never,
  "body-hang": () => new Response(chunked([encode("part")], never)),
  "body-failed": () => new Response(chunked([encode("part")], (stream) => stream.error())),
};

/** The server of the HttpClient contract: behind a socket for one twin, called by the other. */
export function testServer(request) {
  const [, route, argument] = new URL(request.url).pathname.split("/");
  return routes[route]?.(request, argument) ?? new Response("no such route", { status: 404 });
}
