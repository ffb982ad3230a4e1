import { Picture } from "drawings/trumps";
import type { Theme } from "trumps-rules";

/** Three of a theme's cards, spread like a hand. */
export function Fan({ theme }: { theme: Theme }) {
  return (
    <span class="fan" aria-hidden="true">
      {[0.35, 0.7, 0.5].map((place) => (
        <Picture theme={theme} card={Math.floor(place * theme.cards.length)} />
      ))}
    </span>
  );
}
