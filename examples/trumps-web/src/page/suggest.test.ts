import { HttpClient } from "nullables/browser";
import { expect, test } from "vitest";
import { mailtoLink, sendSuggestion } from "./suggest.js";

const pending = { status: 202, json: { pending: true } };

const lost = { failure: "network" };

test.each([
  [{ json: { delivered: "mail" } }, true, "was sent"],
  [{ json: { delivered: "outbox" } }, true, "was saved"],
  [[pending, pending, { json: { delivered: "mail" } }], true, "was sent"],
  [[pending, { status: 502, json: { error: "Refused." } }], false, "Refused."],
  [[pending, lost, lost], false, "cannot tell"],
  [[lost, { json: { delivered: "mail" } }], true, "was sent"],
  [{ status: 429, json: { error: "Later." } }, false, "Later."],
  [{ body: "<h1>Sign in to the Wi-Fi</h1>" }, false, "cannot tell"],
  [{ json: {} }, false, "cannot tell"],
  [{ failure: "network" }, false, "cannot tell"],
  [{ failure: "timeout" }, false, "cannot tell"],
])("the answer %j is a success: %s", async (responses, sent, message) => {
  const receipt = await sendSuggestion(HttpClient.createNull({ responses }), {
    text: "Cats",
    ticket: "t",
  });
  expect(receipt).toEqual({ sent, message: expect.stringContaining(message) });
});

test("a mailto link keeps the text in its body", () => {
  expect(mailtoLink("a@example.com", "C++ &cc=b")).toBe(
    "mailto:a@example.com?subject=A%20theme%20for%20Trumps&body=C%2B%2B%20%26cc%3Db",
  );
});
