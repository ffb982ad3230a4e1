import type { ComponentChildren } from "preact";

interface Props {
  readonly trouble: string | undefined;
  /** The buttons of the top bar. */
  readonly tools?: ComponentChildren;
  /** What to do next. It stays in view while the rest scrolls. */
  readonly foot?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** Any screen but the table. */
export function Page({ trouble, tools, foot, children }: Props) {
  return (
    <main class="page">
      <div class="bar">
        <Brand />
        {tools}
      </div>
      <div class="scroller stack">{children}</div>
      <Trouble trouble={trouble} />
      {foot}
    </main>
  );
}

export const Brand = () => (
  <h1>
    <img src="icon.svg" alt="" width="30" height="30" /> Game night
  </h1>
);

export const Trouble = ({ trouble }: Pick<Props, "trouble">) =>
  trouble ? (
    <p class="trouble" role="alert">
      {trouble}
    </p>
  ) : null;

export const HomeLink = () => (
  <a class="button" href="./">
    Home
  </a>
);
