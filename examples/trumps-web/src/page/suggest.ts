import type { HttpClient } from "nullables/browser";
import { Answer, FATE_UNKNOWN, SUGGESTION_SUBJECT, SUGGESTIONS_PATH } from "../suggestion.js";

export interface Receipt {
  readonly sent: boolean;
  readonly message: string;
}

/**
 * Only the server's own word that it has delivered counts as success: a proxy or a Wi-Fi sign-in page
 * answers 200 too, and a slow mail may still fail. No answer is no failure either, since the idea may
 * have arrived. The server delivers the same `ticket` and text once, so asking again is safe.
 */
export async function sendSuggestion(
  http: HttpClient,
  { text, ticket }: { text: string; ticket: string },
  onSlow?: () => void,
): Promise<Receipt> {
  const ask = () =>
    http
      .request({ method: "POST", url: SUGGESTIONS_PATH, json: { text, ticket }, timeoutMs: 60_000 })
      .then(({ body }) => Answer.parse(JSON.parse(body)));
  const askTwice = () =>
    ask()
      .catch(ask)
      .catch(() => ({ error: FATE_UNKNOWN }));

  let answer = await askTwice();
  while ("pending" in answer) {
    onSlow?.();
    answer = await askTwice();
  }
  if ("error" in answer) return { sent: false, message: answer.error };
  const done = answer.delivered === "mail" ? "sent" : "saved";
  return { sent: true, message: `Thank you! Your idea was ${done}.` };
}

export function mailtoLink(address: string, text: string): string {
  // A mail program reads "+" as itself, not as a space.
  const query = new URLSearchParams({ subject: SUGGESTION_SUBJECT, body: text });
  return `mailto:${address}?${query.toString().replaceAll("+", "%20")}`;
}
