import { useState } from "preact/hooks";
import { selectionOf } from "../games/catalogue.js";
import type { RoomProps } from "../types.js";
import { Button } from "./button.js";
import { Dialog } from "./dialog.js";
import { forRoom, SettingsForm, type Settings } from "./settings-form.js";

/** The opener's way to another game at the same link. */
export function ChangeGame({ label, room, send }: RoomProps & { readonly label: string }) {
  const [settings, setSettings] = useState<Settings>();
  const { turnSeconds, chat, listed } = room;

  function reopen(settings: Settings) {
    send((client) => client.reopen(forRoom(settings)));
    setSettings(undefined);
  }

  return (
    <>
      <Button onClick={() => setSettings({ ...selectionOf(room), turnSeconds, chat, listed })}>
        {label}
      </Button>
      {settings && (
        <Dialog title="What next?" onClose={() => setSettings(undefined)}>
          <div class="scroller stack">
            <SettingsForm value={settings} onChange={setSettings} />
          </div>
          <div class="row">
            <Button main onClick={() => reopen(settings)}>
              Play this
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
