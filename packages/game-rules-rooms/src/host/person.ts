import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils";
import { attempt, reject, SetupError } from "game-rules-core/kit";
import { checkProfile } from "../room/json.js";
import type { Identity } from "./options.js";

export const hash = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));

/** An anonymous person is known by the hash of their token. */
export const isAnonymous = (person: string) => /^[0-9a-f]{64}$/.test(person);

/** No id of the app's may look like a token's hash, so that no token can ever pose as its person. */
export const checkIdentity = ({ person, name, profile }: Identity) =>
  attempt((): Identity => {
    // The message goes to the client, so it quotes no id.
    if (typeof person !== "string" || person === "" || isAnonymous(person)) {
      const message = "person must be text, and not 64 hex digits: put a prefix before such an id.";
      throw new SetupError("person", message);
    }
    if (typeof name !== "string") reject("name", "text", name);
    return { person, name, profile: checkProfile(profile) };
  });
