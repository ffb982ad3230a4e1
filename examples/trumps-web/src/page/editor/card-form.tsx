import { Picture } from "drawings/trumps";
import { useState } from "preact/hooks";
import { isEmbedded } from "../../file-names.js";
import { asPlayed, isBlankCard, readNumber, type OwnCard } from "../own-decks/own-deck.js";
import { Button } from "../parts/button.js";
import { changeCard, keepCards } from "./deck-changes.js";
import { Field, FileButton, Select, type FormProps } from "./fields.js";
import { cannotBeShown, shrinkPhoto } from "./shrink-photo.js";

const kinds = { "": "Ordinary", super: "Super Trump", ace: "Ace" };
export const FOR_GOOD = "This cannot be undone.";

export function CardForm({ deck, edit, ask, index }: FormProps & { index: number }) {
  const card = deck.cards[index];
  const { id, name, image, special, values } = card;
  const called = name.trim() || `card ${index + 1}`;
  const [fault, setFault] = useState("");
  const change = (change: Partial<OwnCard>) => edit((deck) => changeCard(deck, id, change));
  const agrees = (verb: string, what: string) => ask(`${verb} ${what}?`, FOR_GOOD, `${verb} it`);
  const numbers = values.map((typed) => (typed ? readNumber(typed) : 0));
  const need = name.trim() ? "It needs every number." : "It needs a name.";
  const advice = numbers.find((number) => typeof number === "string") ?? need;

  async function setPhoto([file]: File[]) {
    const photo = await shrinkPhoto(file);
    setFault(photo ? "" : cannotBeShown(file));
    if (photo && (!isEmbedded(image) || (await agrees("Replace", `the photo of ${called}`))))
      change({ image: photo });
  }

  async function removePhoto() {
    if (await agrees("Remove", `the photo of ${called}`)) change({ image: undefined });
  }

  async function remove() {
    if (isBlankCard(card) || (await agrees("Remove", called)))
      edit((deck) => keepCards(deck, (other) => other.id !== id));
  }

  return (
    <fieldset class="box" aria-label={`Card ${index + 1}`}>
      <Field label="Name" value={name} onInput={(name) => change({ name })} />
      <div class="photo">
        <Picture theme={{ ...deck, cards: [{ ...card, values: [] }] }} card={0} />
        <FileButton accept="image/*" onPick={setPhoto}>
          {isEmbedded(image) ? "New photo" : "Photo"}
          <span class="unseen"> for {called}</span>
        </FileButton>
        {isEmbedded(image) && (
          <Button kind="small" label={`No photo for ${called}`} onClick={removePhoto}>
            No photo
          </Button>
        )}
      </div>
      {deck.categories.map(({ name, unit }, category) => (
        <Field
          label={`${name || `Category ${category + 1}`}${unit ? ` (${unit})` : ""}`}
          inputMode="decimal"
          value={values[category]}
          aria-invalid={typeof numbers[category] === "string"}
          onInput={(typed) => change({ values: values.with(category, typed) })}
        />
      ))}
      <p class="warning" role="status">
        {fault || (asPlayed(deck).unfinished.includes(card) && advice)}
      </p>
      <Select
        label="Kind of card"
        options={kinds}
        chosen={special ?? ""}
        onChoose={(kind) => change({ special: kind || undefined })}
      />
      <Button kind="small" label={`Remove ${called}`} onClick={remove}>
        Remove
      </Button>
    </fieldset>
  );
}
