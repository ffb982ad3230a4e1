import type { GooseView } from "goose-rules";

export function Places({ view: { places, setup } }: { view: GooseView }) {
  const taken = places.flatMap((place, seat) => (place === null ? [] : { place, seat }));
  if (taken.length === 0) return null;
  return (
    <ul class="places" aria-label="Places">
      {taken
        .sort((a, b) => a.place - b.place)
        .map(({ place, seat }) => (
          <li key={seat} class={`seat-${seat}`}>
            {place}. {setup.players[seat]}
          </li>
        ))}
    </ul>
  );
}
