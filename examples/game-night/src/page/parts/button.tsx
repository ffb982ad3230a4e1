import type { ComponentChildren } from "preact";

interface Props {
  readonly main?: boolean;
  readonly label?: string;
  /** Without it the button is greyed, but not `disabled`, which would drop the keyboard's place. */
  readonly onClick: (() => void) | undefined;
  readonly children: ComponentChildren;
}

export function Button({ main, label, onClick, children }: Props) {
  return (
    <button
      type="button"
      class={main ? "button main" : "button"}
      aria-label={label}
      aria-disabled={!onClick}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
