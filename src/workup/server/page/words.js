/** Never rounded to 0% or 100%, which would claim a certainty that the model does not have. */
export function percent(probability) {
  if (probability < 0.001) return "<0.1%";
  if (probability > 0.99) return ">99%";
  return `${(100 * probability).toFixed(probability < 0.0995 ? 1 : 0)}%`;
}

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const plain = (id) => capital(id.replaceAll("_", " "));
export const joined = (items) => new Intl.ListFormat("en-GB").format(items);
export const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

export function spoken(answer, unit) {
  if (answer === null) return "don’t know";
  if (typeof answer === "boolean") return answer ? "yes" : "no";
  if (Array.isArray(answer)) return joined(answer) || "none";
  if (typeof answer !== "number") return answer;
  if (unit === "years" && answer < 2) return counted(Number((12 * answer).toFixed(1)), "month");
  if (unit === "days" && answer < 1) return counted(Number((24 * answer).toFixed(1)), "hour");
  return `${Number(answer.toPrecision(6))} ${unit ?? ""}`.trim();
}

/** A finding with its answer, in a few words. */
export const answered = (name, answer, unit) => (answer === true ? name : `${name}: ${spoken(answer, unit)}`);
