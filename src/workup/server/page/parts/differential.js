// The likeliest diseases, each with the evidence for and against it.

import { h, idOf, list } from "../dom.js";
import { entryFor } from "../state.js";
import { answered, percent } from "../words.js";

const SHOWN = 5;
const SLIGHT = 1.05; // a likelihood ratio within this factor of 1 is not worth a line

export function differential(step, { detailed = false, unfolded = 0 } = {}) {
  const leaders = step.differential.filter((candidate) => candidate.probability > 0);
  return list("ol.differential", leaders.map((candidate, rank) =>
    h("details", { id: idOf("disease", candidate.disease), open: rank < unfolded },
      h("summary", {}, name(candidate), h("span.chance", {}, chance(candidate)), bar(candidate)),
      reasons(step.explanations[rank], step.names, detailed))));
}

export function dangers({ not_ruled_out }) {
  return not_ruled_out.length > 0 && h("section.card", {}, h("h2", {}, "Serious, and not ruled out"),
    h("p.hint", {}, "Listed even when unlikely, because they matter if missed."),
    folded("dangers", "ul.pairs", not_ruled_out.map((each) =>
      [h("span", {}, each.name), h("span.chance", {}, chance(each))])));
}

/** A list that shows its first few items, and the rest on request. */
function folded(id, selector, items) {
  if (items.length <= SHOWN + 1) return list(selector, items);
  return h("div", {}, list(selector, items.slice(0, SHOWN)),
    h("details.more", { id }, h("summary", {}, `${items.length - SHOWN} more`), list(selector, items.slice(SHOWN))));
}

/** With the id if that is a database's, by which people look a disease up. */
function name({ name, disease }) {
  return h("span.name", {}, name, disease.includes(":") && h("small", {}, disease));
}

function chance({ probability, standard_error: error }) {
  return percent(probability) + (error >= 0.001 ? ` ± ${percent(error)}` : "");
}

function bar({ probability }) {
  const fill = h("span");
  fill.style.width = `${100 * probability}%`;
  return h("span.bar", {}, fill);
}

function reasons({ disease, description, supporting, opposing, not_asked }, names, detailed) {
  const clue = ({ finding, name, answer, likelihood_ratio: ratio }) => {
    const given = entryFor(finding); // it has the number that was typed, where a clue has only its band
    return [answered(name, given ? given.answer : answer, given?.about.unit), detailed && h("small", {}, factor(ratio))];
  };
  const group = (kind, title, items) => items.length > 0 &&
    h(`div.${kind}`, {}, h("h3", {}, title), folded(idOf(kind, disease), "ul", items));
  const telling = ({ likelihood_ratio: ratio }) => ratio === null || ratio >= SLIGHT || ratio <= 1 / SLIGHT;
  const groups = [
    group("for", "For", supporting.filter(telling).map(clue)),
    group("against", "Against", opposing.filter(telling).map(clue)),
    detailed && group("unasked", "Not asked", not_asked.map((finding) => names.findings[finding])),
  ];
  return h("div.reasons", {},
    groups.some(Boolean) ? groups : h("p.hint", {}, "No answer bears on this."),
    description && h("details.more.about", { id: idOf("about", disease) },
      h("summary", {}, "About this condition"), h("p.hint", {}, description)));
}

function factor(ratio) {
  if (ratio === null) return " ×∞";
  return ` ×${ratio >= 10 ? Math.round(ratio).toLocaleString("en") : Number(ratio.toPrecision(2))}`;
}
