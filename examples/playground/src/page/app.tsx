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

const gameInAddress = () => games.find(({ id }) => location.hash === `#${id}`) ?? games[0];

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
  useEffect(() => {
    const follow = () => {
      if (location.hash === "#install") return;
      setVisited((before) => [...new Set([gameInAddress(), ...before])]);
    };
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
          <a href={docs ?? "#install"}>Docs</a> <a href="#install">Install</a>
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
              <Play {...settings} />
              <Source npm={npm} code={source} />
            </section>
          ))}
      </main>
      <Install npm={shown.npm} />
    </>
  );
}
