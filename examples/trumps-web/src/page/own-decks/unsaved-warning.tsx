import { nameOf } from "./own-deck.js";
import type { Shelf } from "./shelf.js";

const causes = {
  full: "This browser has no room to keep",
  unavailable: "This browser will not keep",
};

export function UnsavedWarning({ shelf }: { shelf: Shelf }) {
  const warnings = shelf.decks.flatMap(([id, deck]) => {
    const why = shelf.unsaved.get(id) ?? "saving";
    if (why === "saving") return [];
    return `${causes[why]} the latest “${nameOf(deck)}” after this visit. Save a copy of it.`;
  });
  return (
    <p class="warning unsaved" role="status">
      {warnings.join(" ")}
    </p>
  );
}
