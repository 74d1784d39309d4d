// Shows a route, part of the way along, on the picture and in the bar under it.
import { byId, fieldById, make, press, spoken } from "./dom.js";

/** @import { Status } from "warren-dungeons" */
/** @import { Moment, View } from "./protocol.js" */
/** @import { Store } from "./store.js" */
/** @typedef {{element: HTMLElement, follow: (room: number) => void, trace?: (moments: Moment[]) => void}} Pane */

/**
 * @param {HTMLElement} pane
 * @param {string} kind
 * @param {string} name The class to give or take.
 * @param {number[]} chosen
 */
export function markGroups(pane, kind, name, chosen) {
  const wanted = new Set(chosen);
  for (const group of pane.querySelectorAll(`g.${kind}`)) group.classList.toggle(name, wanted.has(Number(group.getAttribute(`data-${kind}`))));
}

/**
 * @param {string} text
 * @param {Status | undefined} status
 */
export function tell(text, status) {
  byId("deed").textContent = byId("deed").title = spoken(text.charAt(0).toUpperCase() + text.slice(1));
  const held = status ? [...status.keys.map((kind) => `${kind} key`), ...status.items] : [];
  byId("pack").replaceChildren(
    ...[...new Set(held)].slice(-12).map((thing) => {
      const count = held.filter((each) => each === thing).length;
      return make("li", {}, spoken(thing) + (count > 1 ? ` \u00d7${count}` : ""));
    }),
    ...(status?.toggles ?? []).slice(-4).map((name) => make("li", { className: "lever" }, `${name} is on`)),
  );
}

/** @param {NonNullable<View["report"]>} report */
function sideWords({ verdict, stuck, doubtful, route, text }) {
  const at = (/** @type {number[]} */ [x, y]) => `${x},${y}`;
  if (stuck) return `the player can get to ${at(stuck)}, in the ring, and no play wins from there`;
  if (doubtful) return `it hangs on the jump from ${at(doubtful.from)}, in the ring, to ${at(doubtful.to)}`;
  return verdict === "safe" && route.length > 0 ? "the white route wins by sure moves, and nothing can trap the player" : text.split("\n")[0];
}

export class Stepper {
  #store;
  #timer = 0;
  #at = 0;
  #length = 0;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    const slider = fieldById("step");
    slider.oninput = () => this.#stepTo(slider.valueAsNumber);
    byId("back").onclick = () => this.#stepTo(this.#at - 1);
    byId("forward").onclick = () => this.#stepTo(this.#at + 1);
    byId("play").onclick = () => this.play(this.#timer === 0);
    for (const route of /** @type {const} */ (["trap", "solution"])) {
      byId(`route-${route}`).onclick = () => {
        this.play(false);
        store.look({ route, step: null });
      };
    }
  }

  /** @param {boolean} playing */
  play(playing) {
    clearInterval(this.#timer);
    this.#timer = 0;
    byId("play").textContent = playing ? "Pause" : "Play";
    if (!playing) return;
    this.#timer = window.setInterval(() => {
      this.#store.look({ step: this.#at + 1 });
      if (this.#at >= this.#length) this.play(false);
    }, 320);
    this.#store.look({ step: this.#at < this.#length ? this.#at : 0 });
  }

  /** @param {Pane} pane */
  stop(pane) {
    this.play(false);
    pane.element.classList.remove("stepping");
    tell("", undefined);
  }

  /** @param {number} step */
  #stepTo(step) {
    this.play(false);
    this.#store.look({ step: Math.min(Math.max(step, 0), this.#length) });
  }

  /**
   * A trap opens on its losing move.
   * @param {View} view
   * @param {Pane[]} panes
   */
  show({ routes, report, side }, panes) {
    const { work } = this.#store;
    const route = routes.trap.length > 0 ? work.route ?? "trap" : "solution";
    const moments = routes[route];
    this.#length = Math.max(0, moments.length - 1);
    const stepping = moments.length > 0 && (work.step !== null || route === "trap");
    this.#at = stepping ? Math.min(work.step ?? Infinity, this.#length) : 0;
    const done = moments.slice(0, this.#at + 1);
    const last = done.at(-1);
    const ended = stepping && this.#at === this.#length;
    const trail = route === "solution" ? [...done.keys()].slice(0, -1) : [];
    const linksOf = (/** @type {string} */ action) => done.filter((each) => each.action === action).map((each) => each.link);

    document.body.dataset.route = route;
    for (const pane of panes) {
      const { element } = pane;
      element.classList.toggle("stepping", stepping);
      markGroups(element, "room", "seen", done.map(({ status }) => status.room));
      markGroups(element, "room", "here", stepping && last ? [last.status.room] : []);
      markGroups(element, "room", "lost", report?.unreachable ?? []);
      markGroups(element, "link", "walked", linksOf("go"));
      markGroups(element, "link", "spent", linksOf("unlock").filter((link) => route === "solution" || !ended || link !== last?.link));
      markGroups(element, "link", "here", last ? [last.link] : []);
      markGroups(element, "link", "blamed", [...(report?.blocked ?? []), ...(route === "trap" && ended && last ? [last.link] : [])]);
      markGroups(element, "marker", "spent", done.map((each) => each.marker));
      markGroups(element, "step", "walked", trail);
      markGroups(element, "step", "here", trail.slice(-1));
      if (stepping && last) pane.follow(last.status.room);
      pane.trace?.(route === "trap" ? done : []);
    }

    byId("steps").inert = moments.length === 0;
    byId("routes").hidden = routes.trap.length === 0;
    press(byId("routes"), route);
    Object.assign(fieldById("step"), { max: this.#length, value: this.#at });
    // Not disabled, as that would take the focus away.
    byId("back").ariaDisabled = `${this.#at === 0}`;
    byId("forward").ariaDisabled = `${ended}`;
    byId("count").textContent = `${this.#at} / ${this.#length}`;
    const ending = !ended ? "" : route === "trap" ? ". Now no play wins." : ". The game is won.";
    const idle = !report ? "there is no verdict without a start and a goal, and an endless dungeon has no goal"
      : side ? sideWords(report) : report.verdict === "unsolvable" ? "no play wins. It stops at the links in red" : moments.length > 0 ? `step through the ${route}` : "";
    tell(last?.text ? last.text + ending : idle, last?.status);
  }
}
