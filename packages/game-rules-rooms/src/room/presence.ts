import type { InputOf } from "./inputs.js";
import { withMembers, type Member, type Room, type RoomFacts } from "./room.js";

/** The very same room if it knows this already. */
export function withPresence(room: Room, { host, people, liveHosts }: InputOf<"presence">): Room {
  const here = room.members
    .filter(({ person }) => person !== null && people.includes(person))
    .map(({ key }) => key)
    .sort((a, b) => a - b);
  const isLive = (id: string) => id === host || (liveHosts?.includes(id) ?? true);
  const kept = (hosts: Room["presence"]) =>
    Object.fromEntries(Object.entries(hosts).filter(([id, keys]) => keys.length > 0 && isLive(id)));
  const presence = kept({ ...room.presence, [host]: here });
  if (JSON.stringify(presence) === JSON.stringify(room.presence)) return room;
  if (isAnybodyThere({ ...room, presence: kept(room.presence) })) return { ...room, presence };

  // Whoever was there was on a host that has died, perhaps long ago. They were last known to be there then.
  const known = Math.max(room.activeAt, ...room.members.map(({ awaySince = 0 }) => awaySince));
  return withMembers(
    { ...room, presence },
    (member) => isConnected(room, member) && { awaySince: known },
  );
}

export function isConnected({ presence }: RoomFacts, { key }: Member): boolean {
  for (const host in presence) if (presence[host].includes(key)) return true;
  return false;
}

export const isAway = (room: RoomFacts, member: Member) =>
  member.bot === null && !isConnected(room, member);

export const isAnybodyThere = (room: RoomFacts) =>
  room.members.some((member) => isConnected(room, member));
