import "@fontsource-variable/fredoka/wght.css";
import "./styles/index.css";
import { PictureFinder } from "drawings/trumps";
import { Clock, HttpClient, Ids, IndexedStorage, Random, WebStorage } from "nullables/browser";
import { render } from "preact";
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
// If the storage is slow, the game starts without the family's decks, and they come later.
await Promise.race([shelf.settled(), clock.wait(SHELF_PATIENCE_MS)]);
addEventListener("beforeunload", (event) => shelf.unsaved.size > 0 && event.preventDefault());

const [random, speaker] = [Random.create(), Speaker.create()];
const session = new Session({ memory, shelf, clock, random, speaker, themes });
const hasServer = document.querySelector('meta[name="suggestions"][content="server"]') !== null;

render(
  <PictureFinder value={pictureAddress}>
    <App session={session} http={hasServer ? HttpClient.create() : undefined} />
  </PictureFinder>,
  document.getElementById("app") as HTMLElement,
);
