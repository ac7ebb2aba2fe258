// Before the questions: who it is about, what is wrong, and whether that was understood.

import { attempt, call } from "../api.js";
import { button, form, h } from "../dom.js";
import { contextFields, readContext } from "../parts/controls.js";
import { chips, search } from "../parts/findings.js";
import { frame } from "../parts/frame.js";
import { alarm, assessable, refusal, unreadNotice } from "../parts/urgency.js";
import { change, evidence, remember, state } from "../state.js";
import { answered, plain } from "../words.js";

const UNRECOGNISED = "No symptom was recognised. Search for each one, or go back and try other words.";
const go = (screen) => () => change({ screen });
const proceed = () => h("div.actions", {}, h("button.primary", {}, "Continue"));
const caution = () => h("p.hint.caution", {}, "If someone is in danger now, call your local emergency number.");

export function about(kb) {
  if (!kb.context.length) return complaint(kb);
  // The unit has a control of its own.
  const label = ({ name, question }) => question?.replace(/,? in years\?$/, "?") ?? plain(name);
  const fields = form(go("complaint"), contextFields(kb, state.context, label), proceed());
  fields.addEventListener("input", () => remember({ context: readContext(kb, new FormData(fields)) }));
  return frame({ name: "about" },
    h("h1", {}, "Let’s work out what to do next"),
    h("p.lead", {}, "Say what is wrong and answer a few questions, for yourself or for someone else. ",
      "Your answers are kept in this tab, and the server stores nothing."),
    h("div.card", {}, fields),
    caution());
}

export function complaint(kb) {
  const text = h("textarea", {
    id: "complaint",
    rows: 4,
    maxlength: kb.limits.text,
    placeholder: "For example: a cough for three days and a headache, but no fever",
    oninput: () => remember({ text: text.value }),
  }, state.text);
  return frame({ name: "complaint", back: kb.context.length > 0 && go("about") },
    h("h1", {}, "What is the trouble?"),
    form(go("review"), h("label.lead", { for: text.id }, "Describe it in your own words."), text, proceed()),
    caution());
}

export async function review(kb) {
  if (state.read?.basis !== basis()) await read();
  const [step, refused] = await attempt(call("step", { ...evidence(), top: 1 }));
  const any = state.answers.length > 0;
  const ready = step && assessable(step);
  return frame({ name: "review", back: go("complaint") },
    step && alarm(step),
    h("h1", {}, any ? "Is this right?" : "Add what you have noticed"),
    h("p.lead", {}, any ? "Correct anything that was misread, and add what is missing." : UNRECOGNISED),
    person(kb),
    any && chips(state.answers),
    refusal(refused),
    unreadNotice(),
    search({ label: "Add a symptom", placeholder: "Search", role: "patient" }),
    h("div.actions", {},
      button(".primary", "Continue", go("questions"), { id: "continue", disabled: !ready }),
      step && !ready && h("span.hint", {}, "Add at least one symptom to go on.")));
}

/** The text may have supplied these, so they too are shown to be corrected. */
function person(kb) {
  const known = kb.context.filter(({ name }) => Object.hasOwn(state.context, name));
  const words = known.map(({ name, unit }) => answered(plain(name), state.context[name], unit)).join(" · ");
  return words && h("p.person", {}, words, button(".plain", "Change", go("about")));
}

/** A new text replaces what the last one said. The same text in a new context keeps its corrections. */
async function read() {
  const sent = basis();
  const reading = await call("parse", { text: state.text, context: state.context });
  if (sent !== basis()) return;
  const found = reading.matches.map(({ words, answer, ...about }) => ({ about, answer, words, volunteered: true }));
  const findings = found.map(({ about }) => about.finding);
  const seen = state.read?.text === state.text ? state.read.findings : [];
  const fresh = found.filter(({ about }) => !seen.includes(about.finding));
  const kept = state.answers.filter(({ about, words }) =>
    findings.includes(about.finding) ? seen.includes(about.finding) : !words);
  remember({ answers: [...fresh, ...kept], unread: reading.not_understood, context: reading.evidence.context ?? {} });
  remember({ read: { basis: basis(), text: state.text, findings } });
}

const basis = () => JSON.stringify([state.text, state.context]);
