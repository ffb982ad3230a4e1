import { Story } from "drawings/table";
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../memory.js";
import type { RoomProps } from "../types.js";
import { Button } from "./button.js";
import { Dialog } from "./dialog.js";
import { LineForm } from "./line-form.js";

/** A button that counts what is unread, and the chat that it opens. */
export function Chat({ room, seat, chat, client, busy }: RoomProps) {
  const [open, setOpen] = useState(false);
  const last = chat.at(-1)?.number ?? 0;
  const [read, setRead] = useState(() => recall<number>("chat", room.id) ?? 0);
  useEffect(() => {
    if (!open) return;
    setRead(last);
    remember("chat", last, room.id);
  }, [open, last]);
  const unread = chat.filter(({ number }) => number > read).length;

  if (!room.chat) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        Chat{unread > 0 && <b class="unread"> {unread}</b>}
      </Button>
      {open && (
        <Dialog title="Chat" onClose={() => setOpen(false)}>
          <Story label="Messages" lines={chat.map(({ name, text }) => `${name}: ${text}`)} />
          {seat === null ? (
            <p class="hint">Only players can write.</p>
          ) : (
            <LineForm label="Your message" action="Send" busy={busy} onSubmit={client.say} />
          )}
        </Dialog>
      )}
    </>
  );
}
