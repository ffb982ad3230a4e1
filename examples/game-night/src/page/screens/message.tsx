import type { ComponentChildren } from "preact";
import { HomeLink, Page } from "../parts/page.js";
import type { ScreenProps } from "../types.js";

type Props = ScreenProps & { readonly title: string; readonly children?: ComponentChildren };

export function Message({ title, trouble, children }: Props) {
  return (
    <Page trouble={trouble} tools={<HomeLink />}>
      <div class="panel">
        <h2>{title}</h2>
        {children}
      </div>
    </Page>
  );
}
