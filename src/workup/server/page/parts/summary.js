// What was said, to print or to save for a doctor.

import { button, h } from "../dom.js";
import { evidence, state } from "../state.js";
import { answered, capital, plain, spoken } from "../words.js";

export function summary(kb) {
  const words = (test, say) => state.answers.filter(test).map(say).join("; ");
  const name = ({ about }) => about.name;
  const given = kb.context.filter((category) => Object.hasOwn(state.context, category.name));
  const lines = [
    ["Date", new Date().toLocaleString(undefined, { dateStyle: "long", timeStyle: "short" })],
    ...given.map(({ name, unit }) => [plain(name), capital(spoken(state.context[name], unit))]),
    ["In own words", state.text.trim()],
    ["Reported", words(({ answer }) => answer !== false && answer !== null,
      ({ about, answer }) => answered(about.name, answer, about.unit))],
    ["Said no to", words(({ answer }) => answer === false, name)],
    ["Did not know", words(({ answer }) => answer === null, name)],
  ];
  return h("section.card", {}, h("h2", {}, "Summary for a doctor"),
    h("dl.summary", {}, lines.map(([term, text]) => text && [h("dt", {}, term), h("dd", {}, text)])),
    h("div.actions", {}, button(".primary", "Print", () => print()), downloadButton()));
}

export const downloadButton = () => button(".secondary", "Download case file", download);

function download() {
  const file = new Blob([`${JSON.stringify({ format: 1, ...evidence() })}\n`], { type: "application/json" });
  const href = URL.createObjectURL(file);
  h("a", { href, download: "workup-case.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

addEventListener("beforeprint", () => {
  const folded = [...document.querySelectorAll("details:not([open])")];
  for (const details of folded) details.open = true;
  addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)), { once: true });
});
