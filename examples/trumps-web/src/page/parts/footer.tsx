import { Ids, type HttpClient } from "nullables/browser";
import { useRef, useState } from "preact/hooks";
import settings from "../../../settings.json";
import { MAX_SUGGESTION_LENGTH } from "../../suggestion.js";
import { mailtoLink, sendSuggestion } from "../suggest.js";
import { typing } from "../text.js";

export function Footer({ http }: { http?: HttpClient }) {
  return (
    <footer>
      <SuggestionBox http={http} />
      <nav aria-label="Social links">
        {settings.social.map(({ label, url }) => (
          <a href={url} target="_blank" rel="noopener noreferrer">
            {label}
            <span class="unseen"> (opens in a new window)</span>
          </a>
        ))}
      </nav>
    </footer>
  );
}

function SuggestionBox({ http }: { http?: HttpClient }) {
  const [text, setText] = useState("");
  const [note, setNote] = useState("");
  const [sending, setSending] = useState(false);
  const [ticket] = useState(() => Ids.create().uuid());
  const link = useRef<HTMLAnchorElement>(null);

  async function submit(event: Event) {
    event.preventDefault();
    if (!http) return link.current?.click();
    if (sending) return;
    if (!text.trim()) return setNote("Type your idea first.");
    setSending(true);
    setNote("Sending…");
    const { sent, message } = await sendSuggestion(http, { text, ticket }, () =>
      setNote("Not sent yet: the mail is slow. Still trying…"),
    );
    setSending(false);
    setNote(message);
    if (sent) setText("");
  }

  return (
    <form onSubmit={(event) => void submit(event)}>
      {/* Above the field, since below it may be off the screen. */}
      <p role="status">{note}</p>
      <label for="suggestion">Suggest a theme</label>
      <input
        id="suggestion"
        value={text}
        placeholder="Dinosaurs? Rockets?"
        autocomplete="off"
        readOnly={sending}
        onInput={typing(MAX_SUGGESTION_LENGTH, (text) => (setText(text), setNote("")))}
      />
      {http ? (
        <button class="button small" aria-disabled={sending}>
          Send
        </button>
      ) : (
        <a ref={link} class="button small" href={mailtoLink(settings.ownerEmail, text)}>
          Email it
        </a>
      )}
    </form>
  );
}
