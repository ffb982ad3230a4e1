import type { HttpClient } from "nullables/browser";
import { Answer, SUGGESTION_SUBJECT, SUGGESTIONS_PATH } from "../suggestion.js";

export interface Receipt {
  readonly sent: boolean;
  readonly message: string;
}

/** Only the server's own word counts as success: a proxy or a Wi-Fi sign-in page answers 200 too. */
export async function sendSuggestion(http: HttpClient, text: string): Promise<Receipt> {
  try {
    const request = { method: "POST", url: SUGGESTIONS_PATH, json: { text }, timeoutMs: 60_000 };
    const answer = Answer.parse(JSON.parse((await http.request(request)).body));
    if ("error" in answer) return { sent: false, message: answer.error };
    if ("pending" in answer) return { sent: true, message: "Thank you! Your idea is on its way." };
    const done = answer.delivered === "mail" ? "sent" : "saved";
    return { sent: true, message: `Thank you! Your idea was ${done}.` };
  } catch {
    return { sent: false, message: "Your idea did not get through. Please try again." };
  }
}

export function mailtoLink(address: string, text: string): string {
  // A mail program reads "+" as itself, not as a space.
  const query = new URLSearchParams({ subject: SUGGESTION_SUBJECT, body: text });
  return `mailto:${address}?${query.toString().replaceAll("+", "%20")}`;
}
