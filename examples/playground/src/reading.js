// The picture of how an editor's maps are read, and what they hold.
import { byId, make } from "./dom.js";
import { viewer } from "./engine.js";
import { Viewport } from "./viewport.js";

/** @import { Art, Job } from "./protocol.js" */

export class ReadingPane {
  #element = byId("reading");
  #viewport = new Viewport(this.#element, () => 0);
  /** @type {HTMLImageElement | null} */ #image = null;
  /** @type {Job | null} */ #job = null;

  /**
   * @param {Job} job
   * @param {Art} art
   */
  async open(job, art) {
    this.#job = job;
    this.#element.ariaBusy = "true";
    let [image, missing, report] = [/** @type {HTMLImageElement | null} */ (null), "", ""];
    try {
      const read = await viewer.ask("reading", job, art);
      if (!read) return;
      report = read.report;
      image = make("img", { alt: "The maps as Warren reads them, with walls in red", draggable: false, src: URL.createObjectURL(new Blob([read.png.slice()], { type: "image/png" })) });
      await image.decode();
      Object.assign(image, { width: image.naturalWidth, height: image.naturalHeight });
    } catch (error) {
      missing = /** @type {Error} */ (error).message;
    }
    if (job !== this.#job) return URL.revokeObjectURL(image?.src ?? "");
    URL.revokeObjectURL(this.#image?.src ?? "");
    this.#viewport.show((this.#image = image));
    byId("no-reading").textContent = missing === byId("error-text").textContent ? "" : missing;
    byId("holdings").textContent = report;
    this.#element.ariaBusy = "false";
  }

  close() {
    this.#job = null;
  }
}
