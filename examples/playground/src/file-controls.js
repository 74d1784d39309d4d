// The control of an option that takes files: which of the project's serve this recipe.
import { button, make } from "./dom.js";
import { writeSample } from "./samples.js";
import { placing, recipeOf } from "./work.js";

/** @import { Catalogue } from "warren-dungeons" */
/** @import { Kind } from "./samples.js" */
/** @import { Store } from "./store.js" */

/**
 * @param {Store} store
 * @param {Catalogue} catalogue
 * @param {Kind} use
 */
export function fileChoices(store, catalogue, use) {
  const recipe = recipeOf(store.work);
  const rows = store.work.files.filter((file) => file.use === use).map(({ name, recipes }, index) => {
    const box = make("input", { type: "checkbox", id: `serves-${use}-${index}`, checked: recipes.includes(recipe) });
    box.oninput = () => {
      const { files } = store.work;
      const file = files.find((each) => each.name === name);
      const others = file?.recipes.filter((each) => each !== recipe) ?? [];
      if (file) store.edit({ files: placing(files, { ...file, recipes: box.checked ? [...others, recipe] : others }) });
    };
    const edit = button("edit", () => store.look({ mode: "files", file: name }), { className: "quiet", ariaLabel: `Edit ${name}` });
    return make("li", {}, make("label", {}, box, name), edit);
  });
  const label = use === "themes" && rows.length === 0 ? "Edit the themes" : `Write ${use === "mask" ? "a mask" : use === "pattern_file" ? "patterns" : use}`;
  const write = use === "config" ? [] : [button(label, () => writeSample(store, catalogue, use), { id: `write-${use}`, className: "quiet" })];
  return make("div", { className: "choices" }, make("ul", {}, ...rows), ...write);
}
