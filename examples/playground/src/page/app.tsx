import { useEffect, useState } from "preact/hooks";
import type { Settings } from "./address.js";
import battleshipSource from "./battleship/driver.ts?raw";
import { Battleship } from "./battleship/battleship.js";
import ghostDoorSource from "./ghost-door/driver.ts?raw";
import { GhostDoor } from "./ghost-door/ghost-door.js";
import gooseSource from "./goose/driver.ts?raw";
import { Goose } from "./goose/goose.js";
import { docs, Install } from "./parts/install.js";
import { Source } from "./parts/source.js";
import { usePageVisible } from "./use-page-visible.js";

const games = [
  {
    id: "goose",
    name: "Goose",
    npm: "goose-rules",
    pitch: "A race of pure luck, so the chances can be worked out as you play.",
    Play: Goose,
    source: gooseSource,
  },
  {
    id: "battleship",
    name: "Battleship",
    npm: "battleship-rules",
    pitch: "The bot sees only what a player may see. So does the heat map.",
    Play: Battleship,
    source: battleshipSource,
  },
  {
    id: "ghost-door",
    name: "Ghost Door",
    npm: "ghost-door",
    pitch: "You are Ann. The ghost picks its door after you do, so there is nothing to peek at.",
    Play: GhostDoor,
    source: ghostDoorSource,
  },
];

/** Each game has an anchor of its own for the footer, so that the address always names the game. */
const installAnchor = (game: string) => `${game}-install`;

const gameInAddress = () =>
  games.find(({ id }) => [id, installAnchor(id)].includes(location.hash.slice(1))) ?? games[0];

export function App({
  settings,
  complaints,
}: {
  settings: Settings;
  complaints: readonly string[];
}) {
  // The latest first. A game stays mounted, so that it is still there when its player comes back.
  const [visited, setVisited] = useState(() => [gameInAddress()]);
  const [shown] = visited;
  const install = installAnchor(shown.id);
  const visible = usePageVisible();
  useEffect(() => {
    const follow = () => setVisited((before) => [...new Set([gameInAddress(), ...before])]);
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);

  return (
    <>
      <header>
        <h1>
          <img src="icon.svg" alt="" width="32" height="32" /> Game rules playground
        </h1>
        <p class="links">
          <a href={docs ?? `#${install}`}>Docs</a> <a href={`#${install}`}>Install</a>
        </p>
        <nav aria-label="Games">
          {games.map(({ id, name }) => (
            <a key={id} href={`#${id}`} aria-current={id === shown.id ? "page" : undefined}>
              {name}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {complaints.map((complaint) => (
          <p key={complaint} role="alert">
            {complaint}
          </p>
        ))}
        {games
          .filter((game) => visited.includes(game))
          .map(({ id, name, npm, pitch, Play, source }) => (
            <section key={id} class={id} aria-label={name} hidden={id !== shown.id}>
              <div class="intro">
                <h2>{name}</h2>
                <p>{pitch}</p>
              </div>
              <Play first={settings} inSight={visible && id === shown.id} />
              <Source npm={npm} code={source} />
            </section>
          ))}
      </main>
      <Install id={install} npm={shown.npm} />
    </>
  );
}
