import type { RoomInput } from "./inputs.js";
import type { Member, Room } from "./room.js";

export type Presence = Extract<RoomInput, { type: "presence" }>;

/** The very same room if it knows this already. */
export function withPresence(room: Room, { host, people, liveHosts }: Presence): Room {
  const here = room.members
    .filter(({ person }) => person !== null && people.includes(person))
    .map(({ key }) => key)
    .sort((a, b) => a - b);
  const hosts = Object.entries({ ...room.presence, [host]: here });
  const presence = Object.fromEntries(
    hosts.filter(
      ([id, keys]) => keys.length > 0 && (id === host || (liveHosts?.includes(id) ?? true)),
    ),
  );
  return JSON.stringify(presence) === JSON.stringify(room.presence) ? room : { ...room, presence };
}

export const isAway = ({ presence }: Room, { key, bot }: Member) =>
  bot === null && !Object.values(presence).some((keys) => keys.includes(key));
