import { useState } from "preact/hooks";
import { cardsNamedLike, isEmbedded } from "../../picture-names.js";
import { counted } from "../narration.js";
import { cardKeys, themeOf, type OwnDeck, type Touch } from "../own-decks/own-deck.js";
import { Ask } from "./ask.js";
import { CardForm } from "./card-form.js";
import { FileButton } from "./file-button.js";
import { cannotBeShown, shrinkPhoto } from "./shrink-photo.js";

const PAGE = 24;

interface Props {
  deck: OwnDeck;
  onTouch: (key: string, touch: Touch) => void;
}

/** The cards as they will be played, each with its photo and its mark. */
export function Cards({ deck, onTouch }: Props) {
  const [shown, setShown] = useState(PAGE);
  const [report, setReport] = useState<string[]>([]);
  // Photos for cards that have one already.
  const [waiting, setWaiting] = useState<[key: string, image: string][]>([]);
  const theme = themeOf(deck);
  const keys = cardKeys(theme);

  async function addPhotos(files: File[]) {
    const names = files.map(({ name }) => name);
    const owners = cardsNamedLike(deck.fromFile, names);
    const faults = [];
    const replacements: typeof waiting = [];
    for (const [index, file] of files.entries()) {
      setReport([`Adding photo ${index + 1} of ${files.length}…`]);
      const image = owners[index].length > 0 && (await shrinkPhoto(file));
      if (image === false)
        faults.push(`${file.name} is named like no card. Use the button under its card.`);
      else if (!image) faults.push(cannotBeShown(file));
      else {
        for (const card of owners[index]) {
          const old = theme.cards[card].image;
          if (isEmbedded(old) && old !== image) replacements.push([keys[card], image]);
          else onTouch(keys[card], { image });
        }
      }
    }
    setReport([
      `Photos that found a card: ${files.length - faults.length} of ${files.length}.`,
      ...faults,
    ]);
    setWaiting(replacements);
  }

  function replacePhotos() {
    for (const [key, image] of waiting) onTouch(key, { image });
    setWaiting([]);
  }

  return (
    <section class="cards">
      <h3>Your {theme.cards.length} cards</h3>
      <p class="about">
        Photos stay on this device. Pick many at once if they are named like the cards. A Super
        Trump beats every card but an ace.
      </p>
      <FileButton accept="image/*" multiple onPick={addPhotos}>
        Add photos
      </FileButton>
      <div role="status">
        {report.map((line) => (
          <p>{line}</p>
        ))}
      </div>
      <ol style={{ "--rows": Math.min(theme.categories.length, 6) }}>
        {keys.slice(0, shown).map((key, card) => (
          <CardForm key={key} theme={theme} card={card} onTouch={(touch) => onTouch(key, touch)} />
        ))}
      </ol>
      {shown < theme.cards.length && (
        <button type="button" class="button small" onClick={() => setShown(shown + PAGE)}>
          Show more cards
        </button>
      )}
      {waiting.length > 0 && (
        <Ask
          question={`Replace the photo on ${counted(waiting.length, "card")}?`}
          answers={[
            ["Keep the old", () => setWaiting([])],
            ["Use the new", replacePhotos],
          ]}
        />
      )}
    </section>
  );
}
