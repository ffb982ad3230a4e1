import type { WebSocketRequest } from "./gateway";

/** Tells whether a request comes from a page that may connect, or from no page at all. */
export function originCheck(
  origins: readonly string[] | "any" | undefined,
): (request: WebSocketRequest) => boolean {
  if (origins === "any") return () => true;
  if (typeof origins === "string") throw new RangeError('origins must be a list, or "any".');
  const listed = origins?.map((given) => {
    const origin = normalise(given);
    if (origin && !given.includes("*")) return origin;
    throw new RangeError(`${given} is not an origin, such as https://example.com.`);
  });

  return ({ headers: { origin: given, host, "x-forwarded-host": forwarded = "" } }) => {
    // A browser always sends both headers. A test in memory often leaves the host out.
    if (given === undefined || (host === undefined && !listed)) return true;
    const origin = normalise(given);
    if (!origin) return false;
    // A proxy that replaces Host passes it on in X-Forwarded-Host, which no page can set.
    const isOwn = (name = "") => normalise(`${origin.split("//")[0]}//${name.trim()}`) === origin;
    return [host, ...forwarded.split(",")].some(isOwn) || !!listed?.includes(origin);
  };
}

/** Unlike `URL.origin`, this also keeps an app's own scheme, such as `capacitor://localhost`. */
function normalise(origin: string): string | undefined {
  const url = URL.parse(origin);
  return url?.host ? `${url.protocol}//${url.host}` : undefined;
}
