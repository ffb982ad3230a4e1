import { CardFace } from "drawings/trumps";
import { useState } from "preact/hooks";
import type { Theme } from "trumps-rules";
import { pictureAddress } from "../pictures.js";
import type { Draft } from "./draft.js";
import { FileButton } from "./file-button.js";
import { shrinkPhoto } from "./shrink-photo.js";

const PAGE = 24;

/** The cards as they were read, each with a way to add its photo. */
export function Cards({ draft, theme }: { draft: Draft; theme: Theme }) {
  const [shown, setShown] = useState(PAGE);
  // Beside the button that was used: a card's own, or with no card, the one for many photos.
  const [report, setReport] = useState<{ card?: number; lines: string[] }>();

  async function addPhotos(files: File[], card?: number) {
    const owners = card === undefined ? draft.cardsFor(files.map(({ name }) => name)) : [[card]];
    const faults = [];
    for (const [index, file] of files.entries()) {
      const photo = owners[index].length > 0 && (await shrinkPhoto(file));
      if (photo) owners[index].forEach((owner) => draft.setPhoto(owner, photo));
      else if (photo === false)
        faults.push(`${file.name} is named like no card. Use the button under its card.`);
      else faults.push(`${file.name} cannot be shown. Save it as a JPEG or PNG.`);
    }
    const added = `Photos added: ${files.length - faults.length} of ${files.length}.`;
    setReport({ card, lines: card === undefined ? [added, ...faults] : faults });
  }

  const reportFor = (card?: number) => (
    <div role="status">{report?.card === card && report?.lines.map((line) => <p>{line}</p>)}</div>
  );

  return (
    <section class="cards">
      <h3>Your {theme.cards.length} cards</h3>
      <p class="about">
        Photos stay on this device. Pick many at once if they are named like the cards.
      </p>
      <FileButton accept="image/*" multiple onPick={addPhotos}>
        Add photos
      </FileButton>
      {reportFor()}
      <ol style={{ "--rows": Math.min(theme.categories.length, 6) }}>
        {theme.cards.slice(0, shown).map((card, index) => {
          const hasPicture = pictureAddress(theme, card) !== undefined;
          return (
            <li key={index}>
              <div class="pile">
                <CardFace theme={theme} card={index} />
              </div>
              <FileButton accept="image/*" onPick={(files) => addPhotos(files, index)}>
                Photo<span class="unseen"> for {card.name}</span>
              </FileButton>
              {reportFor(index)}
              {card.image && !hasPicture && <p class="about clamped">Needs {card.image}</p>}
              {card.description && <p class="about clamped">{card.description}</p>}
            </li>
          );
        })}
      </ol>
      {shown < theme.cards.length && (
        <button type="button" class="button small" onClick={() => setShown(shown + PAGE)}>
          Show more cards
        </button>
      )}
    </section>
  );
}
