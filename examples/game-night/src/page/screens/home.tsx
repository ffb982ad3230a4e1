import { useState } from "preact/hooks";
import { plainSelection } from "../games/catalogue.js";
import { NameForm } from "../parts/line-form.js";
import { Page } from "../parts/page.js";
import { RoomLists } from "../parts/room-lists.js";
import { forRoom, SettingsForm, type Settings } from "../parts/settings-form.js";
import type { ScreenProps } from "../types.js";

export function Home({ client, busy, trouble }: ScreenProps) {
  const [settings, setSettings] = useState<Settings>({
    ...plainSelection("goose"),
    turnSeconds: 120,
    chat: true,
    listed: false,
  });

  async function open(name: string) {
    const turnSeconds = settings.turnSeconds ?? undefined;
    const opened = await client.open({ ...forRoom(settings), turnSeconds, name });
    if (opened.ok) location.hash = opened.value;
    return opened;
  }

  return (
    <Page trouble={trouble} foot={<NameForm action="Open a room" busy={busy} onSubmit={open} />}>
      <RoomLists client={client} />
      <section class="panel">
        <h2>What shall we play?</h2>
        <SettingsForm value={settings} onChange={setSettings} />
      </section>
    </Page>
  );
}
