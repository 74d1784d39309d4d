// A dozen seeds at once, to pick from.
import { button, byId, make } from "./dom.js";
import { viewer } from "./engine.js";

/** @import { Job } from "./protocol.js" */

const count = 12;

export class Seeds {
  #pick;

  /** @param {(seed: string) => void} pick */
  constructor(pick) {
    this.#pick = pick;
  }

  close() {
    for (const image of byId("dozen").querySelectorAll("img")) URL.revokeObjectURL(image.src);
    byId("dozen").replaceChildren();
  }

  /**
   * The seeds that follow the job's own, which comes first.
   * @param {Job} job
   */
  open(job, first = 0) {
    viewer.drop();
    this.close();
    byId("more-seeds").onclick = () => this.open(job, first + count);
    const own = job.make.seed;
    for (let index = first; index < first + count; ++index) {
      const seed = index === 0 ? own : /^\d+$/.test(own) ? `${BigInt(own) + BigInt(index)}` : `${own} ${index}`;
      const choice = button("", () => this.#pick(seed), { ariaLabel: `Seed ${seed}`, value: seed });
      choice.append(make("span", {}, seed));
      byId("dozen").append(choice);
      viewer.ask("thumbnail", { ...job, make: { ...job.make, seed } }).then(
        (png) => png && choice.prepend(make("img", { alt: "", src: URL.createObjectURL(new Blob([png.slice()], { type: "image/png" })) })),
        (error) => choice.prepend(make("small", {}, error.message)),
      );
    }
  }
}
