import type { RoomCache } from "./room-cache.js";
import type { Settings } from "./settings.js";

/** Erases a person from every room that it can, and then rejects if any room failed. */
export async function erasePerson(person: string, rooms: RoomCache, { store }: Settings) {
  if (!person) throw new TypeError("erase needs a person's id.");
  if (!store.search) throw new Error("To erase a person, the store needs a search method.");
  const quoted = JSON.stringify(person);
  // The search matches text, so a short id such as "1" also finds rooms that are not the person's.
  const uses = [`"person":${quoted}`, `"person":[${quoted}]`, `"openedBy":${quoted}`, `"barred":`];
  const namesThem = (record: string) =>
    record.includes(quoted) && uses.some((use) => record.includes(use));

  const failures: Error[] = [];
  for (const id of await store.search(quoted)) {
    try {
      if (!(await rooms.get(id).copy.readRecords()).some(namesThem)) continue;
      // Leaving is a write of its own, so that the app hears who lost a match that it ends.
      for (const type of ["leave", "erase"] as const) {
        const result = await rooms.get(id).copy.submit([{ type, person }]);
        if (!result.ok && result.error.code !== "no-such-room")
          throw new Error(result.error.message);
      }
    } catch (cause) {
      failures.push(new Error(`Room ${id}: ${(cause as Error).message}`, { cause }));
    }
  }
  if (failures.length > 0)
    throw new AggregateError(failures, `Some rooms were not erased. ${failures[0].message}`);
}
