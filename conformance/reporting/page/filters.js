// The controls. Each changes the address, and the page is drawn from that.

const form = document.getElementById("filters");
const toolbar = document.querySelector(".toolbar");
const CONTROLS = ["text", ...CHOICES];
const CHIPS = ["between", "reason", "call"]; // filters that only a link sets
const VIEWS = {
  run: [drawOps, drawPairs, drawAllowance, drawFailures, drawUnchecked, drawChecks, (_, filters) => drawTransfers(filters)],
  check: [drawFailures, drawChecks],
  audit: [drawDepth, drawFailures, drawCalls, drawOps],
};

let isTyping = false; // keystrokes in a row make one step of the history

function currentFilters() {
  const query = new URLSearchParams(location.hash.slice(1));
  return Object.fromEntries([...CONTROLS, ...CHIPS, "at"].map((name) => [name, query.get(name) ?? ""]));
}

function draw() {
  const filters = currentFilters();
  const rows = matchingResults(filters);
  drawControls(rows, filters);
  for (const view of VIEWS[data.kind]) view(rows, filters);
}

function drawControls(rows, filters) {
  for (const name of CONTROLS) {
    const control = form.elements[name];
    if (control.value !== filters[name]) control.value = filters[name];
    control.classList.toggle("set", Boolean(filters[name]));
  }
  const chosen = CHOICES.filter((name) => filters[name]).length;
  show("unfold", chosen ? `Filters (${chosen})` : "Filters");
  for (const link of document.querySelectorAll("[data-at]")) link.href = address({ ...filters, at: link.dataset.at });
  const share = rows.length < results.length ? `${number(rows.length)} of ` : "";
  show("matching", results.length ? share + counted(results.length, NOUN) : "");
  show("chips", ...CHIPS.filter((name) => filters[name]).map((name) => chip(name, filters)));
}

function chip(name, filters) {
  const button = element("button", { type: "button", "aria-label": `Remove the filter ${filters[name]}` }, `✕ ${filters[name]}`);
  button.addEventListener("click", () => {
    setFilters({ ...filters, [name]: "" });
    goTo(currentFilters().at);
  });
  return button;
}

function goTo(id) {
  const section = document.getElementById(id);
  section?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

function follow() {
  isTyping = false;
  draw();
  goTo(currentFilters().at);
}

// The section that is being read keeps its place on the screen, however those above it grow or shrink.
function setFilters(filters, typed = false) {
  const box = (node) => node.getBoundingClientRect();
  const isInView = (node) => box(node).bottom > box(toolbar).bottom;
  const section = box(toolbar).top < 1 ? [...document.querySelectorAll("main > [id]")].find(isInView) : undefined;
  const top = section && box(section).top;
  history[typed && isTyping ? "replaceState" : "pushState"](null, "", address({ ...filters, at: section?.id }));
  isTyping = typed;
  draw();
  if (!section) return;
  scrollBy(0, box(section).top - top);
  if (!isInView(section)) section.scrollIntoView();
}

function measureToolbar() {
  document.documentElement.style.setProperty("--toolbar", `${toolbar.offsetHeight}px`);
}

for (const name of CHOICES) {
  const order = { backend: data.backends, check: data.checks, verdict: data.verdicts }[name];
  const present = columns[name].values;
  const values = name === "backend" ? order : (order?.filter((value) => present.includes(value)) ?? [...present].sort());
  form.elements[name].append(...values.map((value) => new Option(value, value)));
  form.elements[name].hidden = data.kind !== "run" && values.length < 2;
}
form.addEventListener("input", ({ target }) => setFilters({ ...currentFilters(), [target.name]: target.value }, target.name === "text"));
form.addEventListener("focusout", () => (isTyping = false));
form.addEventListener("reset", () => isFiltered(currentFilters()) && setFilters({}));
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", follow);
addEventListener("click", (event) => {
  // A link to the present address changes nothing, yet the reader may have scrolled away from it.
  if (event.target.closest("a")?.hash === location.hash) goTo(currentFilters().at);
});
addEventListener("focusin", ({ target }) => {
  // The browser leaves a cell where it is if any of it shows, though the rest lies under the names of the rows.
  if (target.matches(".card a:focus-visible")) target.scrollIntoView({ block: "nearest", inline: "nearest" });
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === form.elements.text) return;
  event.preventDefault();
  form.elements.text.focus();
});
document.getElementById("unfold").addEventListener("click", ({ target }) => {
  target.setAttribute("aria-expanded", form.classList.toggle("unfolded"));
});
document.getElementById("theme").addEventListener("click", () => {
  const { style } = document.documentElement;
  const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
});
new ResizeObserver(measureToolbar).observe(toolbar);
measureToolbar();
follow();
