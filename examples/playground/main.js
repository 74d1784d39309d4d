// Ties the state to the controls, the library and the picture.

/** Three doors share two keys, and the pantry's can waste one. */
const sampleGraph = `{
  "start": "gate", "goals": ["throne"],
  "rooms": [
    {"id": "gate"},
    {"id": "hall", "keys": ["small"]},
    {"id": "pantry"},
    {"id": "library", "keys": ["small"]},
    {"id": "stair"},
    {"id": "vault", "items": ["boss_key"]},
    {"id": "throne"}
  ],
  "links": [
    {"from": "gate", "to": "hall"},
    {"from": "hall", "to": "pantry",
     "key": "small"},
    {"from": "hall", "to": "library",
     "key": "small"},
    {"from": "hall", "to": "stair"},
    {"from": "library", "to": "vault",
     "key": "small"},
    {"from": "stair", "to": "throne",
     "needs": ["boss_key"]}
  ]
}`;

class Playground {
  #engine;
  #exporter = new Engine(); // Its own, so that a download and a redraw never displace each other.
  #catalogue;
  #state = stateOf("");
  /** @type {View | null} */ #view = null;
  #asked = "";
  #urlTimer = 0;
  #playTimer = 0;
  #pasted = sampleGraph;

  /**
   * @param {Engine} engine
   * @param {Catalogue} catalogue
   */
  constructor(engine, catalogue) {
    this.#engine = engine;
    this.#catalogue = catalogue;
    for (const { name, summary } of catalogue.recipes) {
      const onclick = () => this.#choose({ recipe: name, graph: null });
      byId("recipes").append(make("button", { value: name, title: summary, onclick }, name));
    }
    for (const format of catalogue.formats) {
      const onclick = () => this.#download(format);
      byId("formats").append(make("button", { value: format.name, onclick }, format.name));
    }
    this.#listen();
    this.#load();
  }

  #listen() {
    addEventListener("hashchange", () => this.#load());
    byId("mode-generate").onclick = () => this.#choose({ graph: null });
    byId("mode-check").onclick = () => this.#choose({ graph: this.#pasted, route: "trap" });
    const [seed, graph, warp, slider] = ["seed", "graph", "warp", "step"].map(fieldById);
    seed.onkeydown = (event) => event.key !== "Enter";
    seed.oninput = () => this.#change({ seed: seed.value });
    byId("dice").onclick = () => {
      seed.value = `${Math.floor(Math.random() * 1e6)}`;
      this.#change({ seed: seed.value });
    };
    graph.oninput = () => this.#change({ graph: (this.#pasted = graph.value), route: "trap" });
    warp.oninput = () => this.#change({ warp: warp.checked, route: "trap" });
    slider.oninput = () => this.#stepTo(slider.valueAsNumber);
    byId("back").onclick = () => this.#stepTo(slider.valueAsNumber - 1);
    byId("forward").onclick = () => this.#stepTo(slider.valueAsNumber + 1);
    byId("play").onclick = () => this.#play(this.#playTimer === 0);
    byId("route-solution").onclick = () => this.#change({ route: "solution" });
    byId("route-trap").onclick = () => this.#change({ route: "trap" });
    byId("zoom").onclick = () =>
      byId("zoom").setAttribute("aria-pressed", `${byId("map").classList.toggle("full")}`);
    for (const id of ["command", "source"]) {
      const button = byId(`copy-${id}`);
      button.onclick = async () => {
        getSelection()?.selectAllChildren(byId(id));
        const copying = async () => navigator.clipboard.writeText(byId(id).textContent ?? "");
        button.textContent = await copying().then(() => "Copied", () => "Selected");
        setTimeout(() => (button.textContent = "Copy"), 1200);
      };
    }
  }

  get #recipe() {
    return this.#catalogue.recipes.find(({ name }) => name === this.#state.recipe);
  }

  /** The page has no files, so it has no control for templates. */
  get #controls() {
    const own = this.#state.graph === null ? this.#recipe?.controls ?? [] : [];
    return [...own, ...this.#catalogue.picture].filter(({ kind }) => kind !== "files");
  }

  #load() {
    clearTimeout(this.#urlTimer);
    this.#state = stateOf(location.hash);
    this.#pasted = this.#state.graph ?? this.#pasted;
    this.#showControls();
    this.#refresh();
  }

  /**
   * Another recipe or mode, which keeps only the look of the picture.
   * @param {Partial<State>} change
   */
  #choose(change) {
    const kept = (/** @type {string} */ name) => this.#catalogue.picture.some((c) => c.name === name);
    const flags = new Map([...this.#state.flags].filter(([name]) => kept(name)));
    this.#change({ route: "solution", ...change, flags });
    this.#showControls();
  }

  #showControls() {
    const { recipe, seed, graph, warp, flags } = this.#state;
    const mode = graph === null ? "generate" : "check";
    document.body.dataset.mode = mode;
    press(byId("modes"), mode);
    press(byId("recipes"), recipe);
    byId("summary").textContent = this.#recipe?.summary ?? "";
    fieldById("seed").value = seed;
    fieldById("graph").value = this.#pasted;
    fieldById("warp").checked = warp;
    byId("controls").replaceChildren(...controlSections(this.#controls, flags, () => this.#change({})));
  }

  /** @param {Partial<State>} change */
  #change(change) {
    this.#play(false);
    Object.assign(this.#state, { step: null }, change);
    this.#refresh();
  }

  /** @param {number} step */
  #stepTo(step) {
    this.#change({ step: Math.max(step, 0) });
  }

  /** @param {boolean} playing */
  #play(playing) {
    clearInterval(this.#playTimer);
    this.#playTimer = 0;
    byId("play").textContent = playing ? "Pause" : "Play";
    if (!playing) return;
    const length = () => Number(fieldById("step").max);
    if (this.#state.step === null || this.#state.step >= length()) this.#state.step = 0;
    this.#playTimer = setInterval(() => {
      this.#state.step = (this.#state.step ?? 0) + 1;
      this.#refresh();
      if (this.#state.step >= length()) this.#play(false);
    }, 320);
  }

  /** Browsers limit how often the URL may change, and a slider would pass that. */
  #saveSoon() {
    clearTimeout(this.#urlTimer);
    this.#urlTimer = setTimeout(() => history.replaceState(null, "", fragmentOf(this.#state)), 150);
  }

  async #refresh() {
    const state = this.#state;
    this.#saveSoon();
    const question = questionOf(state, "view");
    // Steps are shown by hiding part of the solution's line.
    if (state.step) question.flags = { ...question.flags, solution: "true" };
    const asked = JSON.stringify(question);
    if (asked === this.#asked) return this.#showRoute();
    this.#asked = asked;
    byId("stage").ariaBusy = "true";
    try {
      const known = this.#controls.map(({ name }) => name);
      const stray = [...state.flags.keys()].find((name) => !known.includes(name));
      const command = commandLine(state, this.#controls);
      const view = /** @type {View | null} */ (await this.#engine.read(question));
      if (stray !== undefined) throw new Error(`the URL has an unknown option "${stray}"`);
      if (view) this.#show(view, command);
    } catch (error) {
      this.#view = null;
      byId("stage").classList.add("stale");
      this.#complain(error);
    }
    if (asked === this.#asked) byId("stage").ariaBusy = "false";
  }

  /**
   * @param {View} view
   * @param {string} command
   */
  #show(view, command) {
    this.#view = view;
    byId("error").textContent = "";
    byId("stage").classList.remove("stale");
    document.body.classList.toggle("tiled", !view.diagram);
    const picture = view.diagram
      ? drawDiagram(view.diagram, view.start)
      : new DOMParser().parseFromString(view.svg, "image/svg+xml").documentElement;
    byId("map").replaceChildren(picture);
    Object.assign(byId("verdict"), { textContent: view.verdict, className: view.verdict });
    byId("measures").replaceChildren(
      ...Object.entries(view.measures).map(([name, count]) =>
        make("li", {}, make("b", {}, `${count}`), ` ${count === 1 ? name.slice(0, -1) : name}`),
      ),
    );
    byId("fingerprint").textContent = view.fingerprint;
    byId("report").textContent = view.report;
    byId("source").textContent = view.source;
    byId("command").textContent = command;
    this.#showRoute();
  }

  /** A trap opens on its losing move. */
  #showRoute() {
    const [view, state] = [this.#view, this.#state];
    if (!view) return;
    const route = view.trap.length > 0 ? state.route : "solution";
    showSteps(view, { ...state, route, step: state.step ?? (route === "trap" ? Infinity : null) });
  }

  /** @param {unknown} error */
  #complain(error) {
    byId("error").textContent = error instanceof Error ? error.message : `${error}`;
  }

  /** @param {Format} format */
  async #download({ name, extension, type, tiled }) {
    const stem = this.#state.graph === null ? this.#state.recipe : "graph";
    /** @type {(question: Question, download: string, type: string) => Promise<void>} */
    const save = async (question, download, type) => {
      const bytes = await this.#exporter.ask(question);
      if (!bytes) return;
      const href = URL.createObjectURL(new Blob([bytes], { type }));
      make("a", { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    };
    try {
      await save(questionOf(this.#state, name), stem + extension, type);
      if (tiled) await save({ want: "tileset" }, this.#catalogue.tileset, "image/png");
      if (this.#view) this.#complain("");
    } catch (error) {
      this.#complain(error);
    }
  }
}

{
  const engine = new Engine();
  engine
    .read({ want: "catalogue" })
    .then((catalogue) => new Playground(engine, /** @type {Catalogue} */ (catalogue)))
    .catch((error) => (byId("error").textContent = `The playground cannot start: ${error}`));
}
