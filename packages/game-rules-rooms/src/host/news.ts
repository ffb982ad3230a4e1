// What hosts tell each other outside any room's records, through the store's notes.
import type { Outage } from "../room/inputs.js";
import type { Settings } from "./settings.js";

/** A host polls once a second, so this is long enough for one whose store stumbles. */
const KEPT_MS = 15_000;

export type News =
  /** The hash of a person whose connections are to be closed. */
  | { readonly disconnect: string }
  /** A host could not run this room, and sent one of its people elsewhere. */
  | ({ readonly room: string } & Outage);

export async function tellHosts(news: News, { store, clock }: Settings): Promise<void> {
  const now = clock.now();
  await store.addNote?.("news", JSON.stringify({ ...news, now }), now, now + KEPT_MS);
}

/** Gives a function that fetches the news which it has not fetched before. */
export function newsReader({ store, clock }: Settings): () => Promise<News[]> {
  let known = new Set<string>();
  return async () => {
    const notes = (await store.notes?.("news", clock.now())) ?? [];
    const fresh = notes.filter((note) => !known.has(note));
    known = new Set(notes);
    return fresh.map((note) => JSON.parse(note) as News);
  };
}
