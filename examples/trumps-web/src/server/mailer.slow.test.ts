import { expect, test } from "vitest";
import { startSmtpServer } from "../../test/smtp-server.js";
import { Mailer } from "./mailer.js";

test("a mail that the server takes 12 s to accept counts as sent", async () => {
  const { url, received } = await startSmtpServer({ acceptAfterMs: 12_000 });
  const mail = { from: "game@example.com", to: "owner@example.com", subject: "Hi", text: "Hi" };
  await Mailer.create(url).send(mail);
  expect(received).toHaveLength(1);
});
