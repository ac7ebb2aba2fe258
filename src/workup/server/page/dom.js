/** An element, from "tag.class.class". Strings among the children are always text, never HTML. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-")) element.setAttribute(name, value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter(Boolean)); // conditions leave false and null behind
  return element;
}

/** The second half of a double click is ignored: it would land on the next screen's button. */
export function button(classes, label, action, attributes = {}) {
  const onclick = (event) => event.detail > 1 || action();
  return h(`button${classes}`, { type: "button", onclick, ...attributes }, label);
}

export function form(action, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    action(new FormData(event.target));
  };
  return h("form", { onsubmit }, children);
}

export const list = (selector, items) => h(selector, {}, items.map((item) => h("li", {}, item)));

/** An id for a control, so that it keeps the focus when the screen is drawn again. */
export const idOf = (...parts) => parts.map(encodeURIComponent).join("/");
