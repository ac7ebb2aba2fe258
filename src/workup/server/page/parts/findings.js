// The findings given so far, and a search for more.

import { Refused, call } from "../api.js";
import { button, h, idOf } from "../dom.js";
import { entryFor, record, withdraw } from "../state.js";
import { counted } from "../words.js";
import { answerButtons } from "./controls.js";

const PAUSE_MS = 150;

export function chips(entries) {
  return h("ul.chips", { "aria-label": "Findings" }, entries.map(({ about, answer, words }) =>
    h(`li.chip${answer === false || answer === null ? ".negative" : ""}`, {},
      h("span.name", {}, about.name, quoted(words ?? [], about.name)),
      answerButtons("chip", about, answer, (changed) => record(about, changed)),
      button(".remove", "×", () => withdraw(about.finding), { "aria-label": `Remove ${about.name}` }))));
}

function quoted(words, name) {
  const other = words.filter((phrase) => phrase.toLowerCase() !== name.toLowerCase());
  return other.length > 0 && h("small", {}, other.map((phrase) => `“${phrase}”`).join(", "));
}

/** A finding that can be answered where it stands. */
export function row(place, about, note, choose) {
  return h("li.row", {}, h("span.name", {}, about.name, note && h("small", {}, note)),
    answerButtons(place, about, entryFor(about.finding)?.answer, choose));
}

/** The server searches, since a knowledge base may hold tens of thousands of findings. */
export function search({ label, placeholder, role }) {
  const found = h("ul.rows", { "aria-label": "Search results" });
  const status = h("p.hint", { role: "status" });
  const box = h("input", { type: "search", id: idOf("search"), maxlength: 200, autocomplete: "off", placeholder });
  let pause;

  async function look() {
    const text = box.value.trim();
    const [findings, message] = text ? await matching(text, role) : [[], ""];
    if (text !== box.value.trim()) return;
    found.replaceChildren(...findings.map((about) => row("found", about, null, (answer) => add(about, answer))));
    status.textContent = message;
  }

  function add(about, answer) {
    box.value = "";
    found.replaceChildren();
    status.textContent = "";
    record(about, answer, { volunteered: true });
  }

  box.dataset.refuge = ""; // the focus comes here when its own control has gone
  box.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(look, PAUSE_MS);
  });
  return h("div.search", { role: "search" }, h("label", { for: box.id }, label), box, status, found);
}

async function matching(text, role) {
  try {
    const { findings } = await call("search", { text, role, top: 6 });
    return [findings, findings.length ? counted(findings.length, "result") : "Nothing found. Try another word."];
  } catch (error) {
    return [[], error instanceof Refused ? error.message : "The search could not reach the server. Try again."];
  }
}
