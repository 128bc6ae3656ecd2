// Names and messages reach the page only as text nodes, through element().

// element("td.number", {title: "..."}, child, ...), where the properties are optional and lists of children are flattened.
function element(tagAndClasses, ...children) {
  const [tag, ...classes] = tagAndClasses.split(".");
  const made = document.createElement(tag);
  if (classes.length) made.className = classes.join(" ");
  if (children[0]?.constructor === Object) Object.assign(made, children.shift());
  for (const child of children.flat(Infinity)) if (child || child === 0) made.append(child);
  return made;
}

function styled(made, style) {
  Object.assign(made.style, style);
  return made;
}

function fill(id, ...children) {
  document.getElementById(id).replaceChildren(element("div", children));
}

// What is folded away is made when it is first opened, so the size of a run does not slow the page.
function fold(summary, makeContent, open = false) {
  const details = element("details", {open}, element("summary", summary));
  const make = () => details.open && details.children.length === 1 && details.append(element("div", makeContent()));
  details.addEventListener("toggle", make);
  make();
  return details;
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

const sum = (items, valueOf) => items.reduce((total, item) => total + valueOf(item), 0);
const largest = (items, valueOf) => items.reduce((most, item) => Math.max(most, valueOf(item)), 0);
const number = (value) => value.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const times = (gain) => (gain === undefined ? "–" : `${gain.toFixed(2)}×`);
const plusMinus = (noise) => `± ${(100 * noise).toFixed(noise < 0.001 ? 2 : 1)}%`;

function duration(seconds) {
  const units = [[3600, "h"], [60, "min"], [1, "s"], [1e-3, "ms"], [1e-6, "µs"], [1e-9, "ns"]];
  const [size, unit] = units.find(([size]) => seconds >= size) ?? [1, "s"];
  return `${Number((seconds / size).toPrecision(3))} ${unit}`;
}

