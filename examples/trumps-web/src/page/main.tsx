import "@fontsource-variable/fredoka/wght.css";
import "./styles/index.css";
import { PictureFinder } from "drawings/trumps";
import { Clock, HttpClient, Ids, IndexedStorage, Random, WebStorage } from "nullables/browser";
import { render } from "preact";
import { followBack } from "./follow-back.js";
import { openMemory } from "./memory.js";
import { Shelf } from "./own-decks/shelf.js";
import { App } from "./parts/app.js";
import { pictureAddress } from "./pictures.js";
import { Session } from "./session.js";
import { Speaker } from "./speaker.js";
import { themes } from "./themes.js";

const SHELF_PATIENCE_MS = 3000;

const clock = Clock.create();
const memory = openMemory(WebStorage.create(), WebStorage.create({ area: "session" }));
const storage = IndexedStorage.create({ name: "trumps.v2" });
const shelf = new Shelf({ storage, oldDecks: memory.oldDecks, clock, ids: Ids.create() });
addEventListener("beforeunload", (event) => shelf.unsaved.size > 0 && event.preventDefault());

// If the storage is slow, the game starts without the family's decks, and they come later.
// A top-level await would have the bundler split the first script in three.
void Promise.race([shelf.settled(), clock.wait(SHELF_PATIENCE_MS)]).then(() => {
  const [random, speaker] = [Random.create(), Speaker.create()];
  const session = new Session({ memory, shelf, clock, random, speaker, themes });
  followBack(session);
  const hasServer = document.querySelector('meta[name="suggestions"][content="server"]') !== null;
  render(
    <PictureFinder value={pictureAddress}>
      <App session={session} http={hasServer ? HttpClient.create() : undefined} />
    </PictureFinder>,
    document.getElementById("app") as HTMLElement,
  );
});
