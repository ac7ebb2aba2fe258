// What to do, then what it may be, then what to take to a doctor.

import { call } from "../api.js";
import { h, list } from "../dom.js";
import { dangers, differential } from "../parts/differential.js";
import { frame } from "../parts/frame.js";
import { summary } from "../parts/summary.js";
import { assessable, notice, unreadNotice, verdict } from "../parts/urgency.js";
import { evidence, remember, takeBack } from "../state.js";
import { review } from "./intake.js";

const SHOWN = 5;

export async function result(kb) {
  const step = await call("step", { ...evidence(), top: SHOWN, explain: SHOWN });
  if (!assessable(step)) {
    remember({ screen: "review" }); // the clinician's view can take the complaint away
    return review(kb);
  }
  const early = step.question !== null || step.stop_reason === "emergency";
  return frame({ name: "result", back: takeBack },
    verdict(step),
    step.warnings.map((warning) => notice(warning)),
    unreadNotice(),
    step.seek_help_if.length > 0 &&
      h("section.card", {}, h("h2", {}, "Get help urgently for any of these"), list("ul.signs", step.seek_help_if)),
    h("section.card", {},
      h("h2", {}, "What it could be"),
      h("p.hint", {}, "These are estimates, not a diagnosis.",
        kb.model === "multiple" && " More than one may be present.",
        early && " The questions stopped early, so they are rough.",
        step.urgency === "emergency" && " Follow the advice above whatever this list says.",
        step.caveats.filter((caveat) => !kb.caveats.includes(caveat)).map((caveat) => ` ${caveat}`)),
      differential(step, { unfolded: 1 })),
    dangers(step),
    summary(kb));
}
