// When the server answers, but not with a result.

import { useToken } from "../api.js";
import { button, form, h } from "../dom.js";
import { frame } from "../parts/frame.js";
import { change, state, takeBack } from "../state.js";

export function locked(message, retry) {
  const submit = (data) => {
    useToken(data.get("token").trim());
    retry();
  };
  const token = h("input", {
    type: "password",
    id: "token",
    name: "token",
    required: true,
    pattern: "[ -~]+",
    autocomplete: "current-password",
  });
  return frame({ name: "locked" },
    h("h1", {}, "This server needs a token"),
    form(submit,
      h("label.lead", { for: token.id }, "Enter the token that you were given."), token,
      message && h("p.notice", { role: "alert" }, message),
      h("div.actions", {}, h("button.primary", {}, "Continue"))));
}

export function failed(message, retry) {
  const back = state.screen === "review" ? () => change({ screen: "complaint" }) : takeBack;
  return frame({ name: "failed", back },
    h("h1", {}, "These answers could not be assessed"),
    h("p.lead", {}, "That is no reassurance. If you are worried, ask a clinician."),
    h("p.notice", {}, message),
    h("div.actions", {}, button(".primary", "Change the last answer", back), button(".secondary", "Try again", retry)));
}
