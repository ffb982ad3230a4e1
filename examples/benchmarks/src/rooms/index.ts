import type { Report } from "../report.js";
import { bundle, CLIENT_LIMIT_BYTES, roomsClient } from "../size/bundles.js";
import { besideBoardgameIo } from "./beside.js";
import { inCrowds } from "./crowds.js";
import { amongStoredRooms } from "./directory.js";
import { withWatchers } from "./watchers.js";

export async function run(report: Report): Promise<void> {
  const { gzipped } = await bundle(roomsClient);
  report.target(
    "the client, gzipped",
    `${gzipped} bytes`,
    `${CLIENT_LIMIT_BYTES}`,
    gzipped <= CLIENT_LIMIT_BYTES,
  );
  await besideBoardgameIo(report);
  await withWatchers(report);
  await inCrowds(report);
  await amongStoredRooms(report);
}
