// The likeliest diseases, each with the evidence for and against it.

import { h, idOf, list } from "../dom.js";
import { entryFor } from "../state.js";
import { answered, percent } from "../words.js";

const CLUES = 5;

export function differential(step, { detailed = false, unfolded = 0 } = {}) {
  const leaders = step.differential.filter((candidate) => candidate.probability > 0);
  return list("ol.differential", leaders.map((candidate, rank) =>
    h("details", { id: idOf("disease", candidate.disease), open: rank < unfolded },
      h("summary", {}, h("span.name", {}, candidate.name), h("span.chance", {}, chance(candidate)), bar(candidate)),
      reasons(step.explanations[rank], step.names, detailed))));
}

export function dangers({ not_ruled_out }) {
  return not_ruled_out.length > 0 && h("section.card", {}, h("h2", {}, "Serious, and not ruled out"),
    list("ul.pairs", not_ruled_out.map((each) => [h("span", {}, each.name), h("span.chance", {}, chance(each))])));
}

function chance({ probability, standard_error: error }) {
  return percent(probability) + (error >= 0.001 ? ` ± ${percent(error)}` : "");
}

function bar({ probability }) {
  const fill = h("span");
  fill.style.width = `${100 * probability}%`;
  return h("span.bar", {}, fill);
}

function reasons({ supporting, opposing, not_asked }, names, detailed) {
  const clue = ({ finding, name, answer, likelihood_ratio: ratio }) => {
    const given = entryFor(finding); // it has the number that was typed, where a clue has only its band
    return [answered(name, given ? given.answer : answer, given?.about.unit), detailed && h("small", {}, factor(ratio))];
  };
  const group = (kind, title, items) => items.length > 0 &&
    h(`div.${kind}`, {}, h("h3", {}, title), list("ul", items.slice(0, CLUES)),
      items.length > CLUES && h("p.hint", {}, `and ${items.length - CLUES} more`));
  const groups = [
    group("for", "For", supporting.map(clue)),
    group("against", "Against", opposing.map(clue)),
    detailed && group("unasked", "Not asked", not_asked.map((finding) => names.findings[finding])),
  ];
  return h("div.reasons", {}, groups.some(Boolean) ? groups : h("p.hint", {}, "No answer bears on this."));
}

function factor(ratio) {
  if (ratio === null) return " ×∞";
  return ` ×${ratio >= 10 ? Math.round(ratio).toLocaleString("en") : Number(ratio.toPrecision(2))}`;
}
