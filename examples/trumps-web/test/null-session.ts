import { Clock, Ids, IndexedStorage, WebStorage } from "nullables/browser";
import { seededRandom, viewOf } from "trumps-rules";
import { openMemory } from "../src/page/memory.js";
import { namesOf, tell } from "../src/page/narration.js";
import { Shelf } from "../src/page/own-decks/shelf.js";
import { Session } from "../src/page/session.js";
import { Speaker } from "../src/page/speaker.js";
import { ladder } from "./sample-themes.js";

const ids = Ids.createNull();

export function shelfOn({
  local = WebStorage.createNull(),
  session = WebStorage.createNull(),
  decks = IndexedStorage.createNull(),
} = {}) {
  const { oldDecks } = openMemory(local, session);
  return new Shelf({ storage: decks, oldDecks, clock: Clock.createNull({ now: 1000 }), ids });
}

/** A visit that starts, as the page does, once the shelf has been read. */
export async function visitWithDecks(options = {}) {
  const shelf = shelfOn(options);
  await shelf.settled();
  return visit({ ...options, shelf });
}

/** A visit with no browser. Pass an earlier one's storage for a reload. */
export function visit({
  theme = ladder(),
  local = WebStorage.createNull(),
  session = WebStorage.createNull(),
  decks = IndexedStorage.createNull(),
  shelf = shelfOn({ local, session, decks }),
} = {}) {
  const clock = Clock.createNull();
  const speaker = Speaker.createNull();
  const themes = new Map([["test", theme]]);
  const memory = openMemory(local, session);
  const page = new Session({ memory, shelf, clock, speaker, themes, random: seededRandom(1) });
  const view = () => viewOf(page.state.duel.match, 0);
  return {
    page,
    clock,
    view,
    storage: { local, session, decks },
    sounds: speaker.trackSounds(),
    phase: () => page.state.duel?.phase,
    told: () => Object.values(tell(page.state.duel, namesOf("Maya", page.state.duel))).join(" "),
    /** Picks the category of a ladder that wins the showdown, or that loses it. */
    pick(outcome: "win" | "lose") {
      const { card, glimpses } = view();
      const higher = card > Number(glimpses[1].replace("Rung ", ""));
      page.choose(higher === (outcome === "win") ? 0 : 1);
    },
  };
}

export function startedVisit(options = {}, preferences = {}) {
  const started = visit(options);
  started.page.setName("Maya");
  started.page.prefer(preferences);
  started.page.start();
  return started;
}
