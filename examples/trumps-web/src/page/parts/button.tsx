import { Icon } from "drawings/trumps";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export const HOLD_MS = 1000;

interface Props {
  /** The classes that style it. */
  kind?: string;
  /** What a screen reader says, where the button's own words would not be enough. */
  label?: string;
  onClick: () => unknown;
  children?: ComponentChildren;
}

export function Button({ kind = "", label, onClick, children }: Props) {
  return (
    <button type="button" class={`button ${kind}`} aria-label={label} onClick={onClick}>
      {children}
    </button>
  );
}

/** A button that is only its icon on a phone. */
export function Tool({ icon, ...props }: Props & { icon: Parameters<typeof Icon>[0]["name"] }) {
  return (
    <Button kind={`tool tool-${icon}`} {...props}>
      <Icon name={icon} />
      <span>{props.label}</span>
    </Button>
  );
}

/** For what a child's tap must never do. It has to be held down, but a key presses it at once. */
export function HoldButton({ label, onClick, children }: Props) {
  const [held, setHeld] = useState(false);
  const release = () => setHeld(false);
  useLayoutEffect(() => {
    const timer = held ? setTimeout(onClick, HOLD_MS) : undefined;
    return () => clearTimeout(timer);
  }, [held]);
  return (
    <button
      type="button"
      class={`button hold ${held ? "held" : ""}`}
      style={{ "--hold": `${HOLD_MS}ms` }}
      aria-label={label}
      onPointerDown={() => setHeld(true)}
      onPointerUp={release}
      onPointerLeave={release}
      // Or else lifting the finger would tap whatever has taken the button's place.
      onTouchStart={(touch) => touch.preventDefault()}
      onClick={({ detail }) => detail === 0 && onClick()}
    >
      {children}
    </button>
  );
}
