// What to do, and how soon.

import { h, list } from "../dom.js";
import { state } from "../state.js";
import { joined, percent } from "../words.js";

const HEADLINES = {
  "self-care": "Care at home should be enough",
  routine: "See a doctor, but not urgently",
  urgent: "Get urgent medical advice",
  emergency: "Get emergency help now",
};
const LEVELS = { "self-care": "Self-care", routine: "Routine", urgent: "Urgent", emergency: "Emergency" };
const NOT_ASSESSED =
  "Nothing here says whether it is safe to wait. If you are worried, ask a clinician, " +
  "and in an emergency call your local emergency number.";

const reasons = (flags) =>
  flags.length > 0 && h("div.flags", {}, h("p", {}, "Warning signs"), list("ul", flags));

export function verdict({ urgency, advice, red_flags }) {
  return h(`section.verdict.${urgency ?? "unassessed"}`, { role: urgency === "emergency" && "alert" },
    h("p.eyebrow", {}, urgency ? `What to do · ${LEVELS[urgency]}` : "What to do"),
    h("h1", {}, urgency ? HEADLINES[urgency] : "Urgency was not assessed"),
    h("p.advice", {}, advice ?? NOT_ASSESSED),
    reasons(red_flags));
}

export function briefVerdict({ urgency, red_flags, differential: [leader] }) {
  return h(`section.verdict.brief.${urgency ?? "unassessed"}`, {},
    h("h2", {}, `Urgency: ${urgency ?? "not assessed"}`),
    h("p", {}, `Likeliest: ${leader.name}, ${percent(leader.probability)}`),
    reasons(red_flags));
}

/** Shown above any screen as soon as the answers so far amount to an emergency. */
export function alarm({ urgency, advice, red_flags, stop_reason }) {
  if (urgency !== "emergency") return null;
  const settled = stop_reason === "emergency";
  return h(`div.verdict.brief.${settled ? "emergency" : "possible"}`, { role: "alert" },
    h("p.title", {}, settled ? HEADLINES.emergency : "This may be an emergency"),
    h("p", {}, settled ? advice : `On your answers so far: ${advice}`),
    !settled && h("p", {}, "More answers may change this, but do not let them delay you."),
    reasons(red_flags));
}

export const notice = (...content) => h("p.notice", {}, content);
export const refusal = (message) => message && h("p.notice", { role: "alert" }, `This cannot be used: ${message}.`);

export function unreadNotice() {
  const words = joined(state.unread.map((phrase) => `“${phrase}”`));
  return words && notice(h("strong", {}, "Not taken into account: "), `${words}. `,
    "If that is severe or worries you, get medical advice whatever this page says.");
}
