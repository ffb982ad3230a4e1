import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";

/**
 * A real SMTP server on loopback, for one test. It refuses mail for nobody@example.com. With `tls`,
 * which is "starttls" or "smtps", it shows the library's own certificate, which nobody trusts.
 */
export async function startSmtpServer({ tls = "none", acceptAfterMs = 0 } = {}) {
  const received = [];
  const signIns = [];
  const server = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    secure: tls === "smtps",
    disabledCommands: tls === "starttls" ? [] : ["STARTTLS"],
    disableReverseLookup: true,
    onAuth({ username, password }, { secure }, done) {
      signIns.push(secure ? "encrypted" : "plain");
      if (password === "p@ss") done(null, { user: username });
      else done(new Error("Wrong password"));
    },
    onRcptTo: ({ address }, _, done) =>
      done(address === "nobody@example.com" ? new Error("No such user") : undefined),
    async onData(stream, { envelope, user }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      received.push({ ...(await PostalMime.parse(await buffer(stream))), recipients, user });
      setTimeout(done, acceptAfterMs);
    },
  });
  // A client that rejects the certificate hangs up.
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  const host = `127.0.0.1:${server.server.address().port}`;
  return { url: `smtp://${host}`, host, received, signIns };
}
