import type { RoomSummary } from "game-rules-rooms";
import type { Client } from "game-rules-rooms/client";
import { useEffect, useState } from "preact/hooks";
import { catalogue } from "../games/catalogue.js";
import { recall, remember } from "../memory.js";
import type { Games } from "../types.js";

const REFRESH_MS = 10_000;

/** As many as `peek` takes. */
const MOST_ROOMS = 20;

const ownRooms = () => recall<string[]>("rooms") ?? [];

export const rememberRoom = (id: string) =>
  remember("rooms", [...new Set([id, ...ownRooms()])].slice(0, MOST_ROOMS));

/** The rooms in which this browser has a seat, and those that their openers chose to show. */
export function RoomLists({ client }: { client: Client<Games> }) {
  const [own, setOwn] = useState<readonly RoomSummary[]>([]);
  const [listed, setListed] = useState<readonly RoomSummary[]>([]);
  useEffect(() => {
    function refresh() {
      if (document.hidden) return;
      void client.peek(ownRooms()).then((page) => page.ok && setOwn(page.value.rooms));
      void client.list().then((page) => page.ok && setListed(page.value.rooms));
    }
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  const others = listed.filter(({ id }) => !own.some((room) => room.id === id));
  return (
    <>
      <RoomList title="Your games" rooms={own} />
      <RoomList title="Open tables" rooms={others} />
    </>
  );
}

function RoomList({ title, rooms }: { title: string; rooms: readonly RoomSummary[] }) {
  if (rooms.length === 0) return null;
  return (
    <section class="panel">
      <h2>{title}</h2>
      <ul class="rooms" aria-label={title}>
        {rooms.map((room) => {
          const { title, cover } = catalogue[room.game as keyof Games];
          return (
            <li key={room.id}>
              <a class="button" href={`#${room.id}`}>
                <img src={cover} alt="" />
                <span class="name">
                  {title}: <b>{stateOf(room)}</b>
                </span>
                <small class="name">{room.seats.map(({ name }) => name).join(", ")}</small>
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function stateOf({ phase, myTurn, seat, freeSeats }: RoomSummary) {
  if (seat === null) return `room for ${freeSeats} more`;
  return myTurn ? "your turn" : { lobby: "not begun", playing: "under way", over: "over" }[phase];
}
