import { once } from "node:events";
import { createServer } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { startSmtpServer } from "../../test/smtp-server.js";
import { isLoopback, Mailer } from "./mailer.js";

const mail = { from: "game@example.com", to: "owner@example.com", subject: "Hello", text: "Hi\n" };

async function hangingUp() {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `smtp://127.0.0.1:${server.address().port}`;
}

const twins = {
  real: async (failure) =>
    Mailer.create(failure === "unreachable" ? await hangingUp() : (await startSmtpServer()).url),
  nulled: async (failure) => Mailer.createNull({ failures: failure }),
};

describe.each(Object.entries(twins))("a %s mailer", (_, create) => {
  test("tracks what it sends", async () => {
    const mailer = await create(null);
    const sent = mailer.trackSent();
    await mailer.send(mail);
    expect(sent.data).toEqual([mail]);
  });

  test.each(["refused", "unreachable"])("fails as %s, and tracks nothing", async (code) => {
    const mailer = await create(code);
    const sent = mailer.trackSent();
    const sending = mailer.send({ ...mail, to: "nobody@example.com" });
    await expect(sending).rejects.toMatchObject({ name: "MailError", code });
    expect(sent.data).toEqual([]);
  });
});

test("text arrives whole, and only as text", async () => {
  const { url, received } = await startSmtpServer();
  const text = "Bcc: other@example.com\n.\n<b>Drachen</b> é 🐉\n";
  await Mailer.create(url).send({ ...mail, text });
  expect(received).toMatchObject([{ subject: "Hello", text, recipients: [mail.to] }]);
  expect(received[0].html).toBeUndefined();
});

test("it signs in with the address's user and password", async () => {
  const { host, received } = await startSmtpServer();
  await Mailer.create(`smtp://game:p%40ss@${host}`).send(mail);
  const wrong = Mailer.create(`smtp://game:wrong@${host}`).send(mail);
  await expect(wrong).rejects.toMatchObject({ code: "refused" });
  expect(received).toMatchObject([{ user: "game" }]);
});

describe("a password for a host that is not local", () => {
  const TRUSTING = "?tls.rejectUnauthorized=false";

  test.each([
    ["none", "smtp", "", []],
    ["none", "smtp", "?requireTLS=false", ["plain"]],
    ["none", "smtp", "?ignoreTLS=true", ["plain"]],
    ["starttls", "smtp", TRUSTING, ["encrypted"]],
    ["smtps", "smtps", TRUSTING, ["encrypted"]],
    ["starttls", "smtp", "", []],
    ["smtps", "smtps", "", []],
  ])("whose TLS is %s, by %s://…%s, goes out as %j", async (tls, scheme, query, expected) => {
    const { host, received, signIns } = await startSmtpServer({ tls });
    const mailer = Mailer.create(`${scheme}://game:p%40ss@${host}${query}`, () => false);
    const [{ status }] = await Promise.allSettled([mailer.send(mail)]);
    expect(signIns).toEqual(expected);
    expect([status, received.length]).toEqual(expected[0] ? ["fulfilled", 1] : ["rejected", 0]);
  });
});

test("only loopback is local", () => {
  const local = ["localhost", "127.0.0.1", "127.8.0.2", "[::1]"];
  const others = ["mail.example.com", "localhost.example.com", "127.0.0.1.example.com", "[::2]"];
  expect([...local, ...others].filter(isLoopback)).toEqual(local);
});
