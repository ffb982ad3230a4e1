import { expect, test } from "vitest";
import { parseSettings, settingsNotes } from "./settings.js";

test.each([
  ["ada@quill.family", "https://www.youtube.com/@quills", []],
  ["ada@quill.family", "www.youtube.com/@quills", ["Videos link.*must start with https://"]],
  ["ada@quill.family", "https://www.youtube.com/", ["placeholders: Videos"]],
  ["owner@example.com", "https://example.org/me", ["placeholders: ownerEmail, Videos"]],
  ["ada", "https://quill.family/", ["not an email address"]],
])("%s and %s get the notes %j", (ownerEmail, url, notes) => {
  expect(settingsNotes({ ownerEmail, social: [{ label: "Videos", url }] })).toEqual(
    notes.map((note) => expect.stringMatching(note)),
  );
});

test("a setting of the wrong form is named", () => {
  expect(parseSettings({ ownerEmail: "a@b.c", social: [{ label: "Videos" }] }).error).toBe(
    "settings.json: social.0.url must be text.",
  );
});
