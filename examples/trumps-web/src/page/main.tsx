import "@fontsource-variable/fredoka/wght.css";
import "./styles/index.css";
import { PictureFinder } from "drawings/trumps";
import { Clock, HttpClient, Random, WebStorage } from "nullables/browser";
import { render } from "preact";
import { App } from "./parts/app.js";
import { pictureAddress } from "./pictures.js";
import { Session } from "./session.js";
import { Speaker } from "./speaker.js";
import { themes } from "./themes.js";

const session = new Session({
  local: WebStorage.create(),
  session: WebStorage.create({ area: "session" }),
  clock: Clock.create(),
  random: Random.create(),
  speaker: Speaker.create(),
  themes,
});
const hasServer = document.querySelector('meta[name="suggestions"][content="server"]') !== null;

render(
  <PictureFinder value={pictureAddress}>
    <App session={session} http={hasServer ? HttpClient.create() : undefined} />
  </PictureFinder>,
  document.getElementById("app") as HTMLElement,
);
