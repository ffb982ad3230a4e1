import { CardFace } from "drawings/trumps";
import { useState } from "preact/hooks";
import type { Special, Theme } from "trumps-rules";
import { isEmbedded } from "../../picture-names.js";
import type { Touch } from "../own-decks/own-deck.js";
import { pictureAddress } from "../pictures.js";
import { Ask } from "./ask.js";
import { FileButton } from "./file-button.js";
import { cannotBeShown, shrinkPhoto } from "./shrink-photo.js";

interface Props {
  theme: Theme;
  card: number;
  onTouch: (touch: Touch) => void;
}

/** One card, over what can be changed about it. */
export function CardForm({ theme, card, onTouch }: Props) {
  const { name, image, description, special = "" } = theme.cards[card];
  const [fault, setFault] = useState("");
  const [removing, setRemoving] = useState(false);

  async function setPhoto([file]: File[]) {
    const image = await shrinkPhoto(file);
    setFault(image ? "" : cannotBeShown(file));
    if (image) onTouch({ image });
  }

  function removePhoto() {
    onTouch({ image: null });
    setRemoving(false);
  }

  return (
    <li>
      <div class="pile">
        <CardFace theme={theme} card={card} />
      </div>
      <select
        aria-label={`Kind of card for ${name}`}
        value={special}
        onChange={({ currentTarget }) =>
          onTouch({ special: (currentTarget.value as Special) || null })
        }
      >
        <option value="">Ordinary</option>
        <option value="super">Super Trump</option>
        <option value="ace">Ace</option>
      </select>
      <FileButton accept="image/*" onPick={setPhoto}>
        {isEmbedded(image) ? "New photo" : "Photo"}
        <span class="unseen"> for {name}</span>
      </FileButton>
      {isEmbedded(image) && (
        <button type="button" class="button small" onClick={() => setRemoving(true)}>
          Remove photo<span class="unseen"> of {name}</span>
        </button>
      )}
      <div role="status">{fault && <p>{fault}</p>}</div>
      {image && !pictureAddress(theme, theme.cards[card]) && (
        <p class="about clamped">Needs {image}</p>
      )}
      {description && <p class="about clamped">{description}</p>}
      {removing && (
        <Ask
          question={`Remove the photo of ${name}?`}
          answers={[
            ["Keep it", () => setRemoving(false)],
            ["Remove it", removePhoto],
          ]}
        />
      )}
    </li>
  );
}
