/** @import {Preset} from "./types.js" */
import { button, h, patch, valueOf } from "./dom.js";

/** Shows the presets, by age and topic. */
export class Gallery {
  #age = "";
  #topic = "";

  /**
   * @param {HTMLElement} element
   * @param {Preset[]} presets
   * @param {(preset: Preset) => void} onPick
   */
  constructor(element, presets, onPick) {
    this.element = element;
    this.presets = presets;
    this.onPick = onPick;
  }

  /** @param {() => void} [resume] goes back to earlier work, if there is any */
  render(resume) {
    const ages = new Set(this.presets.flatMap(agesOf));
    const topics = new Set(["", ...this.presets.map(({ topic }) => topic)]);
    const suits = (/** @type {Preset} */ preset) =>
      [preset.topic, ""].includes(this.#topic) && (!this.#age || agesOf(preset).includes(Number(this.#age)));
    const filter = (/** @type {string} */ age, /** @type {string} */ topic) => {
      [this.#age, this.#topic] = [age, topic];
      this.render(resume);
    };
    const shown = this.presets.filter(suits);
    patch(this.element,
      h("div", { class: "welcome" },
        h("h1", {}, "A class set in a minute"),
        h("p", {}, "Pick a worksheet, make it yours, and print it with its answer key. Every key is proved, and pupils’ names never leave this device."),
        resume && button("Carry on where you left off", resume, { id: "resume" })),
      h("div", { class: "filters" },
        h("select", { id: "age", "aria-label": "Age", value: this.#age, onchange: (event) => filter(valueOf(event), this.#topic) },
          h("option", { value: "" }, "Any age"),
          [...ages].sort((a, b) => a - b).map((age) => h("option", { value: age }, `Age ${age}`))),
        h("div", { class: "chips", role: "group", "aria-label": "Topic" },
          [...topics].map((topic) => button(topic || "All topics", () => filter(this.#age, topic), { class: "chip", "aria-pressed": topic === this.#topic })))),
      h("ul", { class: "cards" }, shown.map((preset) => this.#card(preset))),
      shown.length === 0 && h("p", { class: "none" }, "No worksheet has both that age and that topic. Pick a near one, and change its numbers."));
  }

  /** @param {Preset} preset */
  #card(preset) {
    const about = preset.summary.replace(/^.*?: (.)/, (_, first) => first.toUpperCase());
    return h("li", { id: `preset-${preset.name}` },
      h("div", { class: "picture" }, h("img", { src: `presets/${preset.name}.svg`, alt: "", width: 595, height: 842, loading: "lazy" })),
      h("p", { class: "ages" }, `Ages ${preset.youngest}–${preset.oldest}`),
      h("h2", {}, button(preset.title, () => this.onPick(preset), { class: "pick" })),
      h("p", { class: "about" }, about));
  }
}

/** @param {Preset} preset */
function agesOf({ youngest, oldest }) {
  return Array.from({ length: oldest - youngest + 1 }, (_, i) => youngest + i);
}
