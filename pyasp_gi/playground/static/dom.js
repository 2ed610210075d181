// Making elements. Text only ever enters the page as text nodes.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const line = (className, ...children) => element("p", { className }, ...children);

export function picture(svg) {
  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const frame = element("div", { className: "picture", tabIndex: 0 }, drawing);
  frame.setAttribute("role", "group");
  frame.setAttribute("aria-label", "Picture of the analysis");
  // It shrinks to fit while it stays readable, and scrolls beyond that.
  const width = drawing.width?.baseVal.value;
  Object.assign(drawing.style, { maxWidth: `max(100%, ${0.7 * width}px)`, height: "auto" });
  return frame;
}
