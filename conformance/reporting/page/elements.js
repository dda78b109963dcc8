// The report's data, and the pieces that every view is built from. Text enters the page only as text nodes.

const data = JSON.parse(document.getElementById("data").textContent);
const WORST_FIRST = [...new Set([...data.failing, "inconclusive", "known", "pass", "fallback", "unsupported"])];

const columns = data.results;
const valueAt = ({ values, codes }, index) => values[codes[index]];
const results = columns.case.codes.map((_, index) => ({
  case: valueAt(columns.case, index),
  op: valueAt(columns.op, index),
  dtype: valueAt(columns.dtype, index),
  check: valueAt(columns.check, index),
  backend: valueAt(columns.backend, index),
  verdict: valueAt(columns.verdict, index),
  label: valueAt(columns.label, index),
  reason: valueAt(columns.reason, index),
  kernels: valueAt(columns.kernels, index),
  file: valueAt(columns.file, index),
  block: valueAt(columns.block, index),
  score: valueAt(columns.score, index) === "inf" ? Infinity : valueAt(columns.score, index),
}));
// An audit's results come ranked, the worst first.
data.orders.forEach((order, place) => {
  Object.assign(results[place], { order, place, module: valueAt(columns.module, place), shapes: valueAt(columns.shapes, place) });
});
const NOUN = data.kind === "audit" ? "call" : "check";

function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

function table(kind, titles, rows) {
  const head = element("tr", {}, titles.map((title) => element("th", { scope: "col" }, title)));
  return element("table", { class: kind }, element("thead", {}, head), element("tbody", {}, rows));
}

function tableRow(title, cells) {
  return element("tr", {}, element("th", { scope: "row" }, title), cells.map((cell) => element("td", {}, cell)));
}

function show(id, ...nodes) {
  document.getElementById(id).replaceChildren(...nodes);
}

// Fills `parent` with the first items, and returns the button that adds more.
function growing(parent, items, drawItem) {
  const button = element("button", { type: "button", class: "more" });
  const grow = (added) => {
    const start = parent.children.length;
    parent.append(...items.slice(start, start + added).map(drawItem));
    button.textContent = `Show more (${number(items.length - parent.children.length)} left)`;
    button.hidden = parent.children.length === items.length;
  };
  button.addEventListener("click", () => {
    const start = parent.children.length;
    grow(200);
    const first = parent.children[start].querySelector("summary, a") ?? parent.children[start];
    if (first.tabIndex < 0) first.tabIndex = -1;
    first.focus();
  });
  grow(25);
  return button;
}

// A name that a narrow column may break after each underscore.
const breakable = (name) => name.split(/(?<=_)/).flatMap((part) => [part, element("wbr")]);
const numbers = new Intl.NumberFormat("en");
const number = (value) => numbers.format(value);
const counted = (size, noun) => `${number(size)} ${noun}${size === 1 ? "" : "s"}`;
const empty = (text) => element("p", { class: "empty" }, text);
const blank = () => element("span", { class: "cell quiet" }, "–");
const count = (verdict, text) => element("span", { class: `count ${verdict}` }, text);
const distinct = (rows, key) => [...new Set(rows.map((row) => row[key]))].sort();
const total = (rows, key) => rows.reduce((sum, row) => sum + row[key], 0);
const scoreText = ({ score }) => (score === Infinity || (score > 1 && score < 1e9) ? number(score) : `${score ?? "–"}`);
const isFailing = (row) => data.failing.includes(row.verdict);
const rank = (row) => WORST_FIRST.indexOf(row.verdict);

function groupBy(rows, keyOf) {
  const groups = new Map();
  for (const row of rows) {
    const key = keyOf(row);
    if (groups.has(key)) groups.get(key).push(row);
    else groups.set(key, [row]);
  }
  return groups;
}

// The address holds the filters and the section, so that Back works and a view can be shared.
function address(filters) {
  return `#${new URLSearchParams(Object.entries(filters).filter(([, value]) => value))}`;
}
