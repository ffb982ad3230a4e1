import type { Result } from "trumps-rules";
import type { DeckFileOptions } from "trumps-rules/decks";
import * as z from "zod/mini";

const Settings = z.object({
  ownerEmail: z.string("must be text"),
  social: z.array(
    z.object(
      { label: z.string("must be text"), url: z.string("must be text") },
      "must have a label and a url",
    ),
    "must be a list",
  ),
  // The deck reader checks what is inside.
  decks: z.optional(z.record(z.string(), z.custom<DeckFileOptions>(), "must be an object")),
});
type Settings = z.infer<typeof Settings>;

export function parseSettings(data: unknown): Result<Settings, string> {
  const { success, data: value, error } = Settings.safeParse(data);
  if (success) return { ok: true, value };
  const [{ path, message }] = error.issues;
  return { ok: false, error: `settings.json: ${path.join(".")} ${message}.` };
}

const RESERVED_HOST = /(^|[.@])example(\.(com|org|net))?$/i;
const NETWORK = /^(www\.)?(facebook|instagram|youtube|tiktok|twitter|x)\.com$/;

const WebAddress = z.url({ protocol: /^(https?|mailto)$/ });

function isPlaceholder(link: string): boolean {
  const { hostname, pathname } = new URL(link);
  return RESERVED_HOST.test(hostname) || (NETWORK.test(hostname) && pathname === "/");
}

/** A line for each setting that would lead a player nowhere. */
export function settingsNotes({ ownerEmail, social }: Settings): string[] {
  const broken = social.filter(({ url }) => !WebAddress.safeParse(url).success);
  const placeholders = [
    ...(RESERVED_HOST.test(ownerEmail) ? ["ownerEmail"] : []),
    ...social
      .filter((link) => !broken.includes(link) && isPlaceholder(link.url))
      .map(({ label }) => label),
  ];
  return [
    ...broken.map(
      ({ label, url }) => `The ${label} link, ${JSON.stringify(url)}, must start with https://`,
    ),
    ...(z.regexes.html5Email.test(ownerEmail) ? [] : ["ownerEmail is not an email address."]),
    ...(placeholders.length > 0
      ? [`These are still placeholders: ${placeholders.join(", ")}.`]
      : []),
  ].map((note) => `settings.json: ${note}`);
}
