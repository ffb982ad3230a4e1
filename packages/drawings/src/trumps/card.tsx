import type { ComponentChildren } from "preact";
import type { Special, Theme } from "trumps-rules";
import { formatValue } from "./format-number.js";
import { Icon } from "./icon.js";
import { hueOf, Picture } from "./picture.js";
import { StatList } from "./stat-list.js";

interface Props {
  theme: Theme;
  card: number;
  /** The category of the showdown on the table, and whether this card won it. */
  result?: { category: number; won: boolean };
  /** Given for the player's own card, whose rows are buttons. */
  picking?: { allowed: boolean; onPick: (category: number) => void };
  /** Whether Super Trumps and aces count in this game, and so show their marks. They do by default. */
  superTrump?: boolean;
}

export function CardFace({ theme, card, result, picking, superTrump = true }: Props) {
  const { name, values, special } = theme.cards[card];
  return (
    <div class={`card face ${result?.won ? "winner" : ""}`} style={{ "--hue": hueOf(card) }}>
      <CardName name={name} />
      {superTrump && special && <SpecialMark special={special} />}
      {result?.won && <Icon name="star" />}
      <Picture theme={theme} card={card} />
      <StatList label={name} deciding={result?.category} focusable={!picking}>
        {theme.categories.map(({ name, better, ...measure }, category) => {
          const decides = result?.category === category;
          const [value, unit] = formatValue(values[category], measure.unit);
          // Too much to share one line of a phone's card.
          const wordy = name.length > 18 || /\S{12}/.test(name) || (value + unit).length > 8;
          const style = `stat ${wordy ? "wordy" : ""} ${decides ? (result.won ? "won" : "lost") : ""}`;
          const content = (
            <>
              <span class="category">{name}</span>{" "}
              <span class="value">
                <b style={{ "--length": value.length }}>{value}</b> {unit}
              </span>{" "}
              {better === "lower" && <LowestWins />}
            </>
          );
          return (
            <li>
              {picking ? (
                // Not `disabled`, which would drop the keyboard's place at every showdown.
                <button
                  type="button"
                  class={style}
                  data-first={category === 0 || undefined}
                  aria-disabled={!picking.allowed}
                  onClick={() => picking.onPick(category)}
                >
                  {content}
                </button>
              ) : (
                <div class={style}>{content}</div>
              )}
            </li>
          );
        })}
      </StatList>
    </div>
  );
}

export function CardBack({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div class="card back">
      <CardName name={name} />
      <div class="pattern">{children}</div>
    </div>
  );
}

function CardName({ name }: { name: string }) {
  return (
    <h3 title={name}>
      <span class="clamped">{name}</span>
    </h3>
  );
}

export function SpecialMark({ special }: { special: Special }) {
  return (
    <span class={`special ${special}`}>
      <Icon name={special} />
      {special === "super" ? "Super Trump" : "Ace"}
    </span>
  );
}

export function LowestWins() {
  return (
    <span class="lowest">
      <Icon name="lower" />
      lowest wins
    </span>
  );
}
