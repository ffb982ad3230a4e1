import { loadMatch, saveMatch, unwrap } from "game-rules-core";
import { diff, patched } from "../protocol/patch.js";
import { numbered } from "./names.js";
import type { StepContext } from "./play.js";
import { mapEntries } from "./recent.js";
import { rulebookOf, seatOf, withMember, type Room } from "./room.js";
import { withoutSeeker } from "./seekers.js";

/** Removes the id, name, profile and chat of a person who has left. Their seat in a match stays, unnamed. */
export function erase(room: Room, person: string, context: StepContext): Room {
  const seat = seatOf(room, person);
  const ownName = room.members[seat ?? -1]?.name as string | undefined;
  const newName = numbered(room.members, "Player");
  const nameless = { person: "", name: newName, profile: undefined, tickets: undefined };
  let next = withoutSeeker(room, person);
  if (seat !== null) next = withNewNames(room, withMember(next, seat, nameless), context);

  // A notice does not say whose name it has, so only the names of the remaining players are kept.
  const names = next.members.map(({ name }) => name);
  const rename = (name: string) => (name === ownName ? newName : "Somebody");
  context.journal.replacesEarlier = true;
  return {
    ...next,
    openedBy: room.openedBy === person ? undefined : room.openedBy,
    barred: room.barred?.filter((other) => other !== person),
    former: room.former?.filter((other) => other.person !== person),
    said: mapEntries(room.said, (line) =>
      line.person === person || (!line.person && line.name === ownName) ? undefined : line,
    ),
    notices: mapEntries(room.notices, (notice) =>
      notice.name === null || names.includes(notice.name)
        ? notice
        : { ...notice, name: rename(notice.name) },
    ),
  };
}

/** Only a rulebook knows where its set-up holds the names. Two set-ups that differ in them show where. */
function withNewNames(before: Room, room: Room, { rulebooks }: StepContext): Room {
  if (!room.match) return room;
  const rulebook = rulebookOf(rulebooks, room.game);
  const setupOf = ({ members, options }: Room) =>
    unwrap(
      rulebook.setupFor(
        members.map(({ name }) => name),
        options ?? undefined,
      ),
    );
  const saved = saveMatch(room.match);
  const setup = patched(saved.setup, diff(setupOf(before), setupOf(room)));
  return { ...room, match: unwrap(loadMatch({ ...saved, setup }, rulebook)) };
}
