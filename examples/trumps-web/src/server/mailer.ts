import { createTransport } from "nodemailer";
import { ConfigurableResponses, OutputListener, type Responses } from "nullables/node";

export interface Mail {
  readonly from: string;
  readonly to: string;
  readonly subject: string;
  /** The whole body, as plain text. */
  readonly text: string;
}

/** `refused`: the server answered no. `unreachable`: there was no answer. */
export type MailErrorCode = "refused" | "unreachable";

export class MailError extends Error {
  override readonly name = "MailError";

  constructor(
    readonly code: MailErrorCode,
    cause: Error,
  ) {
    super(`The mail was not sent: ${cause.message}`, { cause });
  }
}

interface Transport {
  sendMail(mail: Mail): Promise<unknown>;
}

const CONNECT_MS = 20_000;
// As long as RFC 5321 asks: a server that is slow to accept a mail still delivers it.
const REPLY_MS = 600_000;

export const isLoopback = (host: string) => /^(localhost|127(\.\d+){3}|\[::1\])$/i.test(host);

/** Sends plain-text mail over SMTP. */
export class Mailer {
  readonly #transport: Transport;
  readonly #sent = OutputListener.create<Mail>();

  /** A password goes to a host that is not local only over TLS, unless the URL says otherwise. */
  static create(url: string, isLocal = isLoopback): Mailer {
    const { username, password, hostname, searchParams } = new URL(url);
    const waived = ["ignoreTLS", "opportunisticTLS"].some(
      (key) => searchParams.get(key) === "true",
    );
    return new Mailer(
      // The URL's own options, such as requireTLS=false, win over these.
      createTransport({
        url,
        requireTLS: Boolean(username || password) && !isLocal(hostname) && !waived,
        dnsTimeout: CONNECT_MS,
        connectionTimeout: CONNECT_MS,
        greetingTimeout: CONNECT_MS,
        socketTimeout: REPLY_MS,
      }),
    );
  }

  /** Sends nothing. `failures` has a code for each mail that fails, and `null` for one that goes. */
  static createNull({ failures = null }: { failures?: Responses<MailErrorCode | null> } = {}) {
    const script = ConfigurableResponses.create(failures, "Mailer");
    return new Mailer({
      sendMail() {
        const failure = script.next();
        if (failure === null) return Promise.resolve();
        const answer = failure === "refused" ? { responseCode: 550 } : {};
        return Promise.reject(Object.assign(new Error(failure), answer));
      },
    });
  }

  private constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** Resolves once the server has accepted the mail, or rejects with a {@link MailError}. */
  async send(mail: Mail): Promise<void> {
    // A copy, since nodemailer adds fields to what it is given.
    await this.#transport.sendMail({ ...mail }).catch((cause: Error) => {
      throw new MailError("responseCode" in cause ? "refused" : "unreachable", cause);
    });
    this.#sent.emit(mail);
  }

  /** Records each mail that was accepted. */
  trackSent() {
    return this.#sent.track();
  }
}
