// A dozen seeds at once, to pick from.
import { button, byId, make } from "./dom.js";
import { Engine } from "./engine.js";

/** @import { Job } from "./protocol.js" */

const count = 12;

export class Seeds {
  #engine = new Engine();
  #pick;

  /** @param {(seed: string) => void} pick */
  constructor(pick) {
    this.#pick = pick;
  }

  /**
   * The seeds that follow the job's own, which comes first.
   * @param {Job | null} job Null to stop.
   */
  show(job, first = 0) {
    this.#engine.drop();
    for (const image of byId("dozen").querySelectorAll("img")) URL.revokeObjectURL(image.src);
    byId("dozen").replaceChildren();
    if (!job) return;
    byId("more-seeds").onclick = () => this.show(job, first + count);
    const own = job.make.seed;
    for (let index = first; index < first + count; ++index) {
      const seed = index === 0 ? own : /^\d+$/.test(own) ? `${BigInt(own) + BigInt(index)}` : `${own} ${index}`;
      const choice = button("", () => this.#pick(seed), { ariaLabel: `Seed ${seed}`, value: seed });
      choice.append(make("span", {}, seed));
      byId("dozen").append(choice);
      this.#engine.ask("thumbnail", { ...job, make: { ...job.make, seed } }).then(
        (png) => png && choice.prepend(make("img", { alt: "", src: URL.createObjectURL(new Blob([png.slice()], { type: "image/png" })) })),
        (error) => choice.prepend(make("small", {}, error.message)),
      );
    }
  }
}
