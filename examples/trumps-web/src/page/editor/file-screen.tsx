import { CardFace } from "drawings/trumps";
import { isEmbedded } from "../../file-names.js";
import { counted } from "../narration.js";
import { isBlank, isBlankCard, type OwnDeck } from "../own-decks/own-deck.js";
import { Button } from "../parts/button.js";
import { fill, MAX_CARDS, MAX_CATEGORIES } from "./deck-changes.js";
import type { FormProps } from "./fields.js";
import { Guesses, OpenQuestions } from "./questions.js";
import { answer, explain, type Reading } from "./reading.js";

/** What a parent should know, before a file changes the cards that they have. */
function changesTo(before: OwnDeck, after: OwnDeck): string[] {
  const known = before.cards.filter((card) => !isBlankCard(card));
  const changes = known.flatMap(({ name, image, values }, index) => {
    const now = after.cards[index];
    return [
      now.name !== name.trim() && now.name !== name && `${name} becomes ${now.name}.`,
      isEmbedded(image) && now.image !== image && `${now.name} gets another photo.`,
      values.some((value) => value && !now.values.includes(value)) &&
        `${now.name} gets other numbers.`,
    ];
  });
  const added = `${counted(after.cards.length - known.length, "card")} will be added, and none removed.`;
  return [added, ...changes.filter((change) => change !== false)];
}

/** Shows how a file was read, and takes a parent's corrections. The deck changes only when they agree. */
export function fileScreen(
  { deck, edit }: FormProps,
  reading: Reading,
  show: (to?: Reading) => void,
) {
  const { file, result } = reading;
  const onAnswer = (change: Reading["options"]) => show(answer(reading, change));
  const { theme, notes = [] } = result.ok ? result.value : {};
  const filled = theme && fill(deck, theme);
  const fits =
    filled && filled.cards.length <= MAX_CARDS && filled.categories.length <= MAX_CATEGORIES;
  const tooMany = `A deck can have only ${MAX_CARDS} cards and ${MAX_CATEGORIES} categories.`;
  const lines = [...(filled && !isBlank(deck) ? changesTo(deck, filled) : []), ...notes];

  const actions = (
    <>
      <Button onClick={() => show()}>Cancel</Button>
      {fits && (
        <Button kind="primary" onClick={() => (edit((deck) => fill(deck, theme)), show())}>
          Take {counted(theme.cards.length, "card")}
        </Button>
      )}
    </>
  );
  const children = (
    <>
      <p class="warning" role="alert">
        {result.ok ? !fits && tooMany : explain(file, result.error)}
      </p>
      <OpenQuestions reading={reading} onAnswer={onAnswer} />
      {lines.length > 0 && (
        <ul class="box notes">
          {lines.map((line) => (
            <li>{line}</li>
          ))}
        </ul>
      )}
      {theme && (
        <div class="preview" style={{ "--rows": Math.min(theme.categories.length, 6) }}>
          {[...new Set([0, theme.cards.length - 1])].map((card) => (
            <div class="pile">
              <CardFace theme={theme} card={card} />
            </div>
          ))}
        </div>
      )}
      <Guesses reading={reading} onAnswer={onAnswer} />
    </>
  );
  return { title: "From a file", actions, children };
}
