import { useState } from "preact/hooks";
import { cardsNamedLike, isEmbedded } from "../../file-names.js";
import { counted } from "../narration.js";
import { asPlayed, isBlankCard } from "../own-decks/own-deck.js";
import { Button } from "../parts/button.js";
import { CardForm, FOR_GOOD } from "./card-form.js";
import { addCard, changeCard, keepCards, MAX_CARDS } from "./deck-changes.js";
import { FileButton, focusOnAdded, Select, type FormProps } from "./fields.js";
import { cannotBeShown, shrinkPhoto } from "./shrink-photo.js";

const PAGE = 40;

export function Cards({ deck, edit, ask }: FormProps) {
  const { cards } = deck;
  const { unfinished } = asPlayed(deck);
  const [report, setReport] = useState("");
  const [wanted, turnTo] = useState(0);
  const starts = [...cards.keys()].filter((index) => index % PAGE === 0);
  const first = starts.findLast((start) => start <= wanted) ?? 0;
  const pages = Object.fromEntries(
    starts.map((start) => [start, `Cards ${start + 1} to ${Math.min(start + PAGE, cards.length)}`]),
  );

  async function addPhotos(files: File[]) {
    const names = files.map(({ name }) => name);
    const owners = cardsNamedLike(deck, names);
    const [faults, strays, replacements]: [string[], string[], [number, string][]] = [[], [], []];
    const setPhoto = (id: number, image: string) => edit((deck) => changeCard(deck, id, { image }));
    for (const [index, file] of files.entries()) {
      setReport(`Adding photo ${index + 1} of ${files.length}…`);
      const image = await shrinkPhoto(file);
      if (!image) faults.push(cannotBeShown(file));
      else if (owners[index].length === 0) strays.push(image);
      else {
        for (const { id, image: old } of owners[index]) {
          if (isEmbedded(old) && old !== image) replacements.push([id, image]);
          else setPhoto(id, image);
        }
      }
    }
    setReport([`${counted(files.length - faults.length, "photo")} read.`, ...faults].join(" "));

    const replace = () =>
      ask(`Replace ${counted(replacements.length, "photo")}?`, FOR_GOOD, "Replace");
    if (replacements.length > 0 && (await replace()))
      for (const [id, image] of replacements) setPhoto(id, image);
    const added = strays.slice(0, MAX_CARDS - cards.length);
    const why = "Each photo that is named like no card can have a new card of its own.";
    if (added.length > 0 && (await ask(`Add ${counted(added.length, "card")}?`, why, "Add"))) {
      edit((deck) => keepCards(deck, (card) => !isBlankCard(card)));
      for (const image of added) edit((deck) => addCard(deck, { image }));
    }
  }

  return (
    <section class="cards">
      <h3>Your {counted(cards.length, "card")}</h3>
      <p class="about">One card can be the Super Trump, which beats every card but an ace.</p>
      {starts.length > 1 && (
        <Select label="Show" options={pages} chosen={`${first}`} onChoose={(at) => turnTo(+at)} />
      )}
      <div class="boxes">
        {cards.slice(first, first + PAGE).map((card, index) => (
          <CardForm key={card.id} deck={deck} edit={edit} ask={ask} index={first + index} />
        ))}
      </div>
      {unfinished.length > 0 && (
        <p class="about">Not played until finished: {counted(unfinished.length, "card")}.</p>
      )}
      <div class="buttons">
        {cards.length < MAX_CARDS && (
          <Button onClick={() => (turnTo(cards.length), edit(addCard), focusOnAdded(".cards"))}>
            Add a card
          </Button>
        )}
        <FileButton accept="image/*" multiple onPick={addPhotos}>
          Add many photos
        </FileButton>
      </div>
      <p role="status">{report}</p>
    </section>
  );
}
