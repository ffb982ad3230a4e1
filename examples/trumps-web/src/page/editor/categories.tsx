import type { Category } from "trumps-rules";
import { needOf } from "../own-decks/own-deck.js";
import { Button } from "../parts/button.js";
import * as changes from "./deck-changes.js";
import { Field, focusOnAdded, Select, type FormProps } from "./fields.js";

export function Categories({ deck, edit, ask }: FormProps) {
  async function remove(index: number, name: string) {
    const question = `Remove ${name || "this category"}?`;
    const isBlank = changes.isBlankCategory(deck, index);
    if (!isBlank && !(await ask(question, "Its numbers go from every card.", "Remove it"))) return;
    // By its name too, since another tab may have moved it meanwhile.
    edit((now) =>
      changes.keepCategories(now, (at) => at !== index || now.categories[at].name !== name),
    );
  }

  const forms = deck.categories.map(({ name, unit, better = "higher" }, index) => {
    const change = (to: Partial<Category>) =>
      edit((deck) => changes.changeCategory(deck, index, to));
    const need = !changes.isBlankCategory(deck, index) && needOf(deck, index);
    return (
      <fieldset class="box" aria-label={`Category ${index + 1}`}>
        <Field label="Category" value={name} onInput={(name) => change({ name })} />
        <Field label="Unit, if any" value={unit} onInput={(unit) => change({ unit })} />
        <Select
          label="Which wins?"
          options={{ higher: "Higher", lower: "Lower" }}
          chosen={better}
          onChoose={(better) => change({ better })}
        />
        <Button kind="small" label={`Remove ${name}`} onClick={() => remove(index, name)}>
          Remove
        </Button>
        {need && <p class="about">It needs {need}.</p>}
      </fieldset>
    );
  });
  return (
    <section class="categories">
      <h3>What do the cards compare?</h3>
      <p class="about">Such as Weight in kg, or Legs.</p>
      <div class="boxes">{forms}</div>
      {forms.length < changes.MAX_CATEGORIES && (
        <Button onClick={() => (edit(changes.addCategory), focusOnAdded(".categories"))}>
          Add a category
        </Button>
      )}
    </section>
  );
}
