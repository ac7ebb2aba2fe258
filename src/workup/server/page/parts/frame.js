import { button, h } from "../dom.js";
import { restart } from "../state.js";

/** A screen of the patient's view. Drawing the same `name` again keeps the focus where it is. */
export function frame({ name, back, place }, ...content) {
  // Until the next screen has come, going back would erase an answer that is not the one in view.
  const retreat = () => document.querySelector("main.waiting") || back();
  return h("div.screen", { "data-screen": name },
    h("div.way", {},
      back && button(".plain.back", "Back", retreat),
      place && h("span.place", {}, place),
      back && button(".plain", "Start again", restart)),
    content);
}
