import type { HttpClient, HttpRequest } from "nullables/browser";
import { Answer, FATE_UNKNOWN, SUGGESTION_SUBJECT, SUGGESTIONS_PATH } from "../suggestion.js";

export interface Receipt {
  readonly sent: boolean;
  readonly message: string;
}

const FAILED = "Your idea did not get through. Please try again.";

/**
 * Only the server's own word that it has delivered counts as success: a proxy or a Wi-Fi sign-in page
 * answers 200 too, and a slow mail may still fail.
 */
export async function sendSuggestion(
  http: HttpClient,
  text: string,
  onSlow?: () => void,
): Promise<Receipt> {
  const ask = (request: HttpRequest) =>
    http
      .request({ ...request, timeoutMs: 60_000 })
      .then(({ body }) => Answer.parse(JSON.parse(body)))
      .catch(() => undefined);

  let answer = (await ask({ method: "POST", url: SUGGESTIONS_PATH, json: { text } })) ?? {
    error: FAILED,
  };
  while ("pending" in answer) {
    onSlow?.();
    answer = (await ask({ url: `${SUGGESTIONS_PATH}/${answer.ticket}` })) ?? {
      error: FATE_UNKNOWN,
    };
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
