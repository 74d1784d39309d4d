// The project's name, and the panel of examples and projects.
import { button, byId, fieldById, make, released } from "./dom.js";
import { chores } from "./engine.js";
import { examples } from "./examples.js";
import { jobOf } from "./job.js";
import { firstWork, same } from "./work.js";

/** @import { Store } from "./store.js" */

export class Home {
  #store;
  #pictured = false;
  #listings = 0;
  /** @type {unknown} */ #listed = null;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    const name = fieldById("project-name");
    name.oninput = () => store.rename(name.value.trim() || "Untitled");
    name.onblur = () => this.show();
    byId("projects").onclick = () => this.open(Boolean(byId("home").hidden));
    byId("close-home").onclick = () => this.#choose(() => {});
    byId("new-project").onclick = () => this.#choose(() => store.begin("Untitled", firstWork));
    byId("copy-project").onclick = () => this.#choose(() => store.copy());
    for (const each of examples) {
      const card = button("", () => this.#choose(() => store.begin(each.name, each.work)), { value: each.name });
      card.append(make("img", { alt: "" }), make("span", {}, make("b", {}, each.name), make("small", {}, each.about)));
      byId("examples").append(card);
    }
  }

  /** @param {boolean} open */
  open(open) {
    byId("home").hidden = !open;
    byId("projects").ariaExpanded = `${open}`;
    this.show();
    if (byId("stage").ariaBusy === "false") this.picture();
  }

  /** Draws the examples, which must not hold up the first dungeon. */
  picture() {
    if (this.#pictured || byId("home").hidden) return;
    this.#pictured = true;
    byId("examples").querySelectorAll("img").forEach(async (image, index) => {
      const png = await chores.ask("thumbnail", jobOf(examples[index].work));
      if (png) image.src = URL.createObjectURL(new Blob([png.slice()], { type: "image/png" }));
    });
  }

  show() {
    const { project, standing, busy } = this.#store;
    if (document.activeElement !== byId("project-name")) fieldById("project-name").value = project.name;
    document.title = `${project.name} \u2013 Warren playground`;
    Object.assign(byId("standing"), { textContent: standing, ariaBusy: `${busy}`, className: standing === "Not saved" ? "refused" : "" });
    if (!byId("home").hidden) this.#list();
  }

  /** @param {() => unknown} act */
  async #choose(act) {
    this.#store.onnotice("");
    await act();
    this.open(false);
    byId("projects").focus();
  }

  async #list() {
    const [store, listing] = [this.#store, ++this.#listings];
    byId("project-list").ariaBusy = "true";
    const entries = await store.list();
    await released();
    if (listing !== this.#listings) return;
    byId("project-list").ariaBusy = "false";
    const listed = [store.project.id, entries.map(({ id, name }) => [id, name])];
    if (same(listed, this.#listed)) return;
    this.#listed = listed;
    byId("project-list").replaceChildren(...entries.map(({ id, name, time }) => {
      const title = new Date(time).toLocaleString();
      const open = button(name, () => this.#choose(() => store.open(id)), { title, value: id, ariaPressed: `${id === store.project.id}` });
      const remove = button("\u00d7", () => {
        if (remove.textContent === "\u00d7") remove.textContent = "Delete for good";
        else store.remove(id);
      }, { title: `Delete ${name}`, onblur: () => (remove.textContent = "\u00d7") });
      return make("li", {}, open, remove);
    }));
  }
}
