import { Story } from "drawings/table";
import type { Client, Snapshot } from "game-rules-rooms/client";
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../memory.js";
import type { Games } from "../types.js";
import { Button } from "./button.js";
import { Dialog } from "./dialog.js";
import { LineForm } from "./line-form.js";

/** A button that counts what is unread, and the chat that it opens, which outlasts a change of screen. */
export function useChat(client: Client<Games>, { room, seat, chat, busy }: Snapshot<Games>) {
  const [openIn, setOpenIn] = useState<string>();
  const open = room !== null && room.id === openIn;
  const last = chat.at(-1)?.number ?? 0;
  useEffect(() => {
    if (open) remember("chat", last, room.id);
  }, [open, last]);

  if (!room?.chat) return {};
  const read = open ? last : (recall<number>("chat", room.id) ?? 0);
  const unread = chat.filter(({ number }) => number > read).length;
  return {
    button: (
      <Button onClick={() => setOpenIn(room.id)}>
        Chat{unread > 0 && <b class="unread"> {unread}</b>}
      </Button>
    ),
    dialog: open && (
      <Dialog title="Chat" onClose={() => setOpenIn(undefined)}>
        <Story label="Messages" lines={chat.map(({ name, text }) => `${name}: ${text}`)} />
        {seat === null ? (
          <p class="hint">Only players can write.</p>
        ) : (
          <LineForm
            label="Your message"
            action="Send"
            busy={busy}
            initial={recall("unsent", room.id)}
            onChange={(text) => remember("unsent", text, room.id)}
            onSubmit={client.say}
          />
        )}
      </Dialog>
    ),
  };
}
