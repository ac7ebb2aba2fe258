// All that the page knows. It is saved before the server is asked, so no failure loses an answer.

import { store, stored } from "./storage.js";

const KEY = "workup.interview.1";
const blank = () => ({
  started: Date.now(),
  screen: "about",
  context: {},
  text: "",
  read: null, // the text and context that were last read, and the findings in them
  unread: [], // its words that were not understood
  answers: [], // each is {about: a finding as the API describes it, answer, volunteered, words}
});

export const state = { ...blank(), ...stored(KEY) };
export const changes = new EventTarget();

export function remember(patch) {
  store(KEY, Object.assign(state, patch));
}

export function change(patch) {
  remember(patch);
  changes.dispatchEvent(new Event("change"));
}

export function restart() {
  if (!state.answers.length || confirm("Start again? These answers will be erased.")) change(blank());
}

export const entryFor = (finding) => state.answers.find((entry) => entry.about.finding === finding);
export const asked = () => state.answers.filter((entry) => !entry.volunteered);

/** Withdrawing a gate withdraws what was said behind it. */
const withoutGated = (finding) => state.answers.filter((entry) => !entry.about.gates.includes(finding));

export function record(about, answer, { volunteered = false } = {}) {
  const earlier = entryFor(about.finding);
  const kept = answer === true ? state.answers : withoutGated(about.finding);
  change({
    answers: earlier
      ? kept.map((entry) => (entry === earlier ? { ...entry, answer } : entry))
      : [...kept, { about, answer, volunteered }],
  });
}

export function withdraw(finding) {
  change({ answers: withoutGated(finding).filter((entry) => entry.about.finding !== finding) });
}

export function takeBack() {
  const last = asked().at(-1);
  if (state.screen === "result") change({ screen: "questions" });
  else if (last) change({ answers: state.answers.filter((entry) => entry !== last) });
  else change({ screen: "review" });
}

/** In the shape of the API and of a case file. */
export function evidence() {
  const ids = (test) => state.answers.filter(test).map((entry) => entry.about.finding);
  const valued = state.answers.filter(({ answer }) => answer !== null && typeof answer !== "boolean");
  return {
    complaints: ids((entry) => entry.volunteered),
    present: ids((entry) => entry.answer === true),
    absent: ids((entry) => entry.answer === false),
    unknown: ids((entry) => entry.answer === null),
    values: Object.fromEntries(valued.map((entry) => [entry.about.finding, entry.answer])),
    context: state.context,
  };
}
