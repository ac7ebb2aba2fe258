// Draws the screen that the state calls for, and copes with a server that does not answer.

import { Locked, Refused, Unreachable, describe } from "./api.js";
import { button, h } from "./dom.js";
import { clinician } from "./screens/clinician.js";
import { about, complaint, review } from "./screens/intake.js";
import { questions } from "./screens/questions.js";
import { result } from "./screens/result.js";
import { failed, locked } from "./screens/trouble.js";
import { changes, state } from "./state.js";

const SCREENS = { about, complaint, review, questions, result };
const RETRY_MS = 3000;
const LONG_PRESS_MS = 700;
const [main, footer, connection] = ["main", "footer", "#connection"].map((s) => document.querySelector(s));
let kb, retry;
let latest = 0;
let released;

const view = () => (location.hash === "#clinician" ? "clinician" : "patient");

async function draw() {
  const turn = ++latest;
  clearTimeout(retry);
  main.classList.add("waiting");
  let screen;
  try {
    kb ??= await describe();
    screen = await (view() === "clinician" ? clinician : SCREENS[state.screen])(kb);
  } catch (error) {
    if (error instanceof Unreachable) return turn === latest && waitForServer();
    if (!(error instanceof Locked || error instanceof Refused)) reportError(error);
    screen = error instanceof Locked ? locked(error.message, draw) : failed(error.message, draw);
  }
  await released;
  if (turn !== latest) return;
  connection.replaceChildren();
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.id === view() ? "page" : null;
  document.body.className = view();
  if (kb && !footer.hasChildNodes()) footer.append(...provenance());
  show(screen);
}

/** A screen that is only drawn again keeps the focus and what was unfolded. A new one starts at its top. */
function show(screen) {
  const earlier = main.querySelector("[data-screen]");
  const again = earlier?.dataset.screen === screen.dataset.screen;
  const focused = document.activeElement?.id;
  const unfolded = [...main.querySelectorAll("details[open][id]")].map((details) => details.id);
  // Where a screen has regions, its other controls are left alone, so that typing in them is not disturbed.
  const regions = again ? screen.querySelectorAll("[data-region]") : [];
  for (const { dataset, childNodes } of regions) {
    main.querySelector(`[data-region="${dataset.region}"]`).replaceChildren(...childNodes);
  }
  if (!regions.length) main.replaceChildren(screen);
  main.classList.remove("waiting");
  if (main.querySelector(".back") && !history.state) history.pushState("under way", "");
  const heading = main.querySelector("h1");
  heading.tabIndex = -1;
  if (again) {
    for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
    const next = document.getElementById(focused) ?? main.querySelector("[data-refuge]") ?? heading;
    next.focus({ preventScroll: true });
  } else if (earlier) {
    scrollTo(0, 0);
    heading.focus({ preventScroll: true });
  }
}

function waitForServer() {
  retry = setTimeout(draw, RETRY_MS);
  if (connection.hasChildNodes()) return;
  connection.append(
    h("p", {}, h("strong", {}, "The server cannot be reached. "),
      "Your answers are kept, and this page keeps trying. If this could be an emergency, do not wait for it."),
    button(".plain", "Try now", draw),
  );
}

function provenance() {
  return [
    h("p", {}, kb.caveats.toReversed().join(" ")),
    h("p", {}, `Knowledge base: ${kb.name}. Source: ${kb.source ?? "not stated."}`),
  ];
}

// Pressing a button can commit a field. If the screen were drawn before the press ends, the click would be lost.
addEventListener("pointerdown", () => {
  released = new Promise((resolve) => {
    addEventListener("pointerup", () => setTimeout(resolve), { once: true });
    setTimeout(resolve, LONG_PRESS_MS);
  });
});
changes.addEventListener("change", draw);
for (const link of document.querySelectorAll("nav a")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    history.replaceState(history.state, "", link.href);
    draw();
  });
}
// An interview holds one entry in the history, so the browser's Back is the page's Back, as a thumb expects.
addEventListener("popstate", () => {
  const back = !history.state && document.body.className === view() && main.querySelector(".back");
  if (back) back.click();
  else draw();
});
addEventListener("online", () => connection.hasChildNodes() && draw());
draw();
