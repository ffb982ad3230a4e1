import { useEffect, useRef } from "preact/hooks";
import { Button } from "./button.js";

interface Props {
  readonly winners: readonly string[];
  readonly won: boolean;
  /** A watcher has none. */
  readonly onRematch: (() => void) | undefined;
}

export function Result({ winners, won, onRematch }: Props) {
  // So that a screen reader tells it.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  return (
    <section class="panel result">
      <h2 ref={heading} tabIndex={-1}>
        {won ? "You win!" : winners.length > 0 ? `${winners.join(" and ")} wins!` : "It's a draw"}
      </h2>
      {onRematch && (
        <Button main onClick={onRematch}>
          Rematch
        </Button>
      )}
    </section>
  );
}
