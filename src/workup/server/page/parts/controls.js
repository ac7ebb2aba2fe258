// The controls for answering a finding or giving context.

import { button, h, idOf } from "../dom.js";
import { capital, plain } from "../words.js";

const MOST_UNFOLDED = 5;

/** A finding's values, with bands from low to high. */
export function inOrder({ options, bands }) {
  const from = (option) => bands[option]?.[0] ?? -Number.MAX_VALUE;
  return options.toSorted((a, b) => from(a) - from(b));
}

/** A number field that takes only what falls into one of the scale's bands. */
export function numberField({ bands, unit }, attributes, perUnit = () => 1) {
  const limits = Object.values(bands).map(([low, high]) => [low ?? -Infinity, high ?? Infinity]);
  const [low, high] = [Math.min(...limits.flat()), Math.max(...limits.flat())];
  const range = [low > -Infinity && `at least ${low}`, high < Infinity && `under ${high}`].filter(Boolean);
  const advice = `Check the number${range.length ? `: it should be ${range.join(" and ")} ${unit ?? ""}` : ""}`;
  const field = h("input", { type: "number", step: "any", autocomplete: "off", ...attributes });
  if (low >= 0) field.inputMode = "decimal"; // that keypad has no minus sign
  field.addEventListener("input", () => {
    const number = field.valueAsNumber / perUnit();
    const fits = !field.value || limits.some(([from, below]) => from <= number && number < below);
    field.setCustomValidity(fits ? "" : `${advice.trim()}.`);
  });
  return field;
}

/** Small buttons that show a finding's answer, if it has one, and change it. */
export function answerButtons(place, about, current, choose) {
  const id = (key) => idOf(place, about.finding, key);
  const option = (label, answer, pressed = current === answer) =>
    button(".option", label, () => choose(answer), { id: id(label), "aria-pressed": pressed });
  const ticked = Array.isArray(current) ? current : [];
  const toggled = (value) => (ticked.includes(value) ? ticked.filter((v) => v !== value) : [...ticked, value]);
  const values = (answerFor = (value) => value) => {
    const chosen = (value) => current === value || ticked.includes(value);
    const buttons = (some) => some.map((value) => option(capital(value), answerFor(value), chosen(value)));
    if (about.options.length <= MOST_UNFOLDED) return buttons(inOrder(about));
    return [
      buttons(about.options.filter(chosen)),
      h("details.more", { id: id("all options") }, h("summary", {}, "Choose"),
        h("div.options", {}, buttons(inOrder(about).filter((value) => !chosen(value))))),
    ];
  };
  const exact = () =>
    numberField(about, {
      id: id("number"),
      value: typeof current === "number" && current,
      placeholder: about.unit ?? "Number",
      "aria-label": `${about.name}, in ${about.unit ?? "numbers"}`,
      onchange: ({ target }) => target.value && target.reportValidity() && choose(target.valueAsNumber),
    });
  const controls = {
    "yes-no": () => h("span.toggle", {}, option("Yes", true), option("No", false)),
    choice: () => [values(), current === false && option("No", false)],
    number: () => [
      exact(),
      typeof current === "number" ? h("small", {}, about.unit) : values(),
      current === false && option("No", false),
    ],
    several: () => [values(toggled), option("None", false, current === false || current?.length === 0)],
  };
  return h("div.options", { role: "group", "aria-label": about.name },
    controls[about.kind](), current === null && option("Don’t know", null));
}

export const choice = (type, name, value, checked = false) =>
  h("label.choice", {}, h("input", { type, name, value, checked, id: idOf(name, value) }), plain(value));

/** One field for each kind of context that the knowledge base uses. */
export function contextFields(kb, context, label) {
  return kb.context.map((category) => {
    const { name, unit } = category;
    if (!Object.keys(category.bands).length) {
      return h("fieldset.field", {}, h("legend", {}, label(category)),
        h("div.choices.across", {}, category.options.map((v) => choice("radio", name, v, context[name] === v))));
    }
    // Some red flags turn on an age in months, and nobody gives that as a fraction of a year.
    const infant = unit === "years" && context[name] < 2;
    const units = unit === "years" && h("select", { name: `${name} unit`, id: idOf(name, "unit"), "aria-label": "Unit" },
      h("option", { value: 1 }, "years"), h("option", { value: 12, selected: infant }, "months"));
    const value = infant ? Number((12 * context[name]).toFixed(2)) : context[name];
    const field = numberField(category, { name, id: idOf("context", name), value }, () => units?.value ?? 1);
    if (units) units.addEventListener("input", () => field.dispatchEvent(new Event("input")));
    return h("div.field", {}, h("label", { for: field.id }, label(category)),
      h("div.measure", {}, field, units || h("span", {}, unit)));
  });
}

export function readContext(kb, data) {
  const given = kb.context.filter(({ name }) => data.get(name));
  const read = ({ name, bands }) =>
    Object.keys(bands).length ? data.get(name) / (data.get(`${name} unit`) ?? 1) : data.get(name);
  return Object.fromEntries(given.map((category) => [category.name, read(category)]));
}
