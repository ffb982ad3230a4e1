// Who is connected to a room, and through which host.
import type { Member, Room, RoomFacts } from "./room.js";

/** Notes who is connected to one host. If the room knows that already, it returns the same object. */
export function withPresence(room: Room, host: string, people: readonly string[]): Room {
  const keys = [...room.members, ...(room.seekers ?? [])]
    .filter(({ person }) => person !== null && people.includes(person))
    .map(({ key }) => key)
    .sort((a, b) => a - b);
  const { [host]: known = [], ...others } = room.presence;
  if (String(keys) === String(known)) return room;
  return { ...room, presence: keys.length > 0 ? { ...others, [host]: keys } : others };
}

export function withoutDeadHosts(room: Room, liveHosts: readonly string[]): Room {
  const hosts = Object.entries(room.presence);
  const live = hosts.filter(([host]) => liveHosts.includes(host));
  return live.length < hosts.length ? { ...room, presence: Object.fromEntries(live) } : room;
}

export function isConnected({ presence }: RoomFacts, { key }: { readonly key: number }): boolean {
  for (const host in presence) if (presence[host].includes(key)) return true;
  return false;
}

export const isAway = (room: RoomFacts, member: Member) =>
  member.bot === null && !isConnected(room, member);

export const isAnybodyThere = (room: RoomFacts) =>
  room.members.some((member) => isConnected(room, member));
