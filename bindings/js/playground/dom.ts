// Elements are built, never parsed, so that what a user types stays text.

type Attributes = Record<string, string | number>;
type Child = Node | string;

function dress<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function html<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes,
  ...children: Child[]
) {
  return dress(document.createElement(tag), attributes, children);
}

export function svg(
  tag: keyof SVGElementTagNameMap,
  attributes: Attributes,
  ...children: Child[]
): SVGElement {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function byId<T extends Element>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${type.name} with the id ${id}`);
}

export function button(label: string, press: () => void): HTMLElement {
  const element = html("button", {}, label);
  element.addEventListener("click", press);
  return element;
}

/** Whether an event goes to a control that takes text. */
export const isInField = ({ target }: Event): boolean =>
  target instanceof Element && target.matches("input[type=text], textarea");
