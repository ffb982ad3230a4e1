import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Theme } from "trumps-rules";
import { initialsOf } from "./initials.js";
import { pictureFinder } from "./pictures.js";

/** An app with pictures of its own provides a finder that knows them. */
export const PictureFinder = createContext(pictureFinder());

// No yellow, which marks the winning row.
const HUES = [240, 55, 300, 150, 355, 195, 25];

export const hueOf = (card: number) => HUES[card % HUES.length];

/** A card's picture on its backdrop. Without one that loads, it is a rosette with the card's initials. */
export function Picture({ theme, card }: { theme: Theme; card: number }) {
  const address = useContext(PictureFinder)(theme, theme.cards[card]);
  const [broken, setBroken] = useState<string>();
  return (
    <span class="picture" style={{ "--hue": hueOf(card) }}>
      {address && address !== broken ? (
        <img
          key={address}
          src={address}
          alt=""
          draggable={false}
          onError={() => setBroken(address)}
        />
      ) : (
        <Rosette name={theme.cards[card].name} />
      )}
    </span>
  );
}

function Rosette({ name }: { name: string }) {
  return (
    <svg class="drawing rosette" viewBox="0 0 120 120" aria-hidden="true">
      <path d="M42 70l-14 38 15-3 9 11 8-30 8 30 9-11 15 3-14-38z" fill="#ffd23f" />
      <circle class="petals outline" cx="60" cy="52" r="34" pathLength="14" />
      <circle class="petals" cx="60" cy="52" r="34" pathLength="14" />
      <circle cx="60" cy="52" r="31" fill="#fff" />
      <text x="60" y="62">
        {initialsOf(name)}
      </text>
    </svg>
  );
}
