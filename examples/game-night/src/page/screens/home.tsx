import { useState } from "preact/hooks";
import { plainSelection } from "../games/catalogue.js";
import { NameForm } from "../parts/name-form.js";
import { Page } from "../parts/page.js";
import { forRoom, SettingsForm, type Settings } from "../parts/settings-form.js";
import type { ScreenProps } from "../types.js";

export function Home({ client, busy, trouble }: ScreenProps) {
  const [settings, setSettings] = useState<Settings>({
    ...plainSelection("goose"),
    turnSeconds: 120,
  });

  async function open(name: string) {
    const turnSeconds = settings.turnSeconds ?? undefined;
    const opened = await client.open({ ...forRoom(settings), turnSeconds, name });
    if (opened.ok) location.hash = opened.value;
    return opened;
  }

  return (
    <Page trouble={trouble} foot={<NameForm action="Open a room" busy={busy} onSubmit={open} />}>
      <section class="panel">
        <h2>What shall we play?</h2>
        <SettingsForm value={settings} onChange={setSettings} />
      </section>
    </Page>
  );
}
