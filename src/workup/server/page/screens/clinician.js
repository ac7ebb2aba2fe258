// Everything at once: the findings, the live differential and the next tests.

import { attempt, call } from "../api.js";
import { button, form, h, list } from "../dom.js";
import { contextFields, readContext } from "../parts/controls.js";
import { dangers, differential } from "../parts/differential.js";
import { chips, row, search } from "../parts/findings.js";
import { downloadButton } from "../parts/summary.js";
import { briefVerdict, notice, refusal, unreadNotice } from "../parts/urgency.js";
import { change, evidence, record, restart, state } from "../state.js";
import { joined, percent, plain } from "../words.js";

const SHOWN = 8;
const RANKINGS = { value: "Value less cost", information: "Information per cost", gain: "Information" };

export async function clinician(kb) {
  const given = evidence();
  const by = kb.rankings.includes(state.ranking) ? state.ranking : kb.rankings.at(-1);
  const [replies, refused] = await attempt(Promise.all([
    call("diagnose", { ...given, top: SHOWN, explain: SHOWN }),
    call("next", { ...given, role: "clinician", top: SHOWN, by }),
    kb.model === "multiple" && call("configurations", { ...given, k: 3 }),
  ]));
  const [diagnosis, next, sets] = replies ?? [];
  return h("div.desk", { "data-screen": `clinician ${state.started}` },
    h("div.heading", {}, h("h1", {}, "Clinician view"),
      h("div.actions", {}, downloadButton(), button(".secondary", "New case", restart, { id: "new" }))),
    h("div.standing", { "data-region": "urgency", "aria-live": "polite" },
      diagnosis ? briefVerdict(diagnosis) : refusal(refused)),
    h("section.card.findings", {}, h("h2", {}, "Findings"), context(kb),
      search({ label: "Add a finding", placeholder: "Symptom, sign or test", role: "clinician" }),
      h("div.column", { "data-region": "findings" }, state.answers.length > 0 && chips(state.answers), unreadNotice())),
    h("div.column.causes", { "data-region": "differential" }, diagnosis && [
      h("section.card", {},
        h("h2", {}, "Differential"),
        h("p.hint", {}, "Open a disease for its likelihood ratios.", !diagnosis.exact && " These are sampled."),
        diagnosis.warnings.map((warning) => notice(warning)),
        differential(diagnosis, { detailed: true })),
      sets && likeliestSets(sets),
      dangers(diagnosis),
    ]),
    h("div.tests", { "data-region": "tests" }, next && tests(kb, by, next.findings)));
}

function context(kb) {
  const apply = (data) => change({ context: readContext(kb, data) });
  const fields = form(apply, contextFields(kb, state.context, ({ name }) => plain(name)));
  fields.className = "context";
  fields.addEventListener("change", () => fields.requestSubmit());
  return kb.context.length > 0 && fields;
}

function tests(kb, by, findings) {
  const ranking = h("select", { id: "ranking", "aria-label": "Rank by" },
    kb.rankings.map((value) => h("option", { value, selected: value === by }, RANKINGS[value])));
  ranking.addEventListener("change", () => change({ ranking: ranking.value }));
  const figures = ({ net_value, gain, cost, probability }) => [
    net_value !== null && `value ${net_value.toFixed(1)}`,
    `${gain.toFixed(2)} bits`,
    cost !== 1 && `cost ${cost}`,
    `${percent(probability)} positive`,
  ].filter(Boolean).map((figure) => figure.replaceAll(" ", "\u00a0")).join(" · ");
  return h("section.card", {},
    h("div.heading", {}, h("h2", {}, "Next tests"), ranking),
    !findings.length && h("p.hint", {}, "There is nothing left to ask."),
    by === "value" && findings[0]?.net_value <= 0 && h("p.hint", {}, "No single finding is worth its cost."),
    h("ul.rows", { "aria-label": "Next tests" },
      findings.map((about) => row("next", about, figures(about), (answer) => record(about, answer)))));
}

function likeliestSets({ configurations, names }) {
  const named = (diseases) => joined(diseases.map((disease) => names.diseases[disease])) || "No listed disease";
  return h("section.card", {}, h("h2", {}, "Likeliest sets of diseases"),
    configurations.some(({ proven }) => !proven) && h("p.hint", {}, "The search could not prove these the best."),
    list("ol.pairs", configurations.map(({ diseases, probability }) =>
      [h("span", {}, named(diseases)), h("span.chance", {}, percent(probability))])));
}
