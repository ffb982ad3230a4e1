import type { InputOf } from "./inputs.js";
import type { Member, Room, RoomFacts } from "./room.js";

/** The very same room if it knows this already. */
export function withPresence(room: Room, { host, people, liveHosts }: InputOf<"presence">): Room {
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

export function isConnected({ presence }: RoomFacts, { key }: Member): boolean {
  for (const host in presence) if (presence[host].includes(key)) return true;
  return false;
}

export const isAway = (room: RoomFacts, member: Member) =>
  member.bot === null && !isConnected(room, member);

export const isAnybodyThere = (room: RoomFacts) =>
  room.members.some((member) => isConnected(room, member));
