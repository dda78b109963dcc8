// The controls. Each changes the address, and the page is drawn from that.

const form = document.getElementById("filters");
const CHOICES = ["op", "backend", "dtype", "check", "verdict"];

function currentFilters() {
  const query = new URLSearchParams(location.hash.slice(1));
  return Object.fromEntries(["text", ...CHOICES, "at"].map((name) => [name, query.get(name) ?? ""]));
}

function matching(filters) {
  const chosen = CHOICES.filter((name) => filters[name]);
  const text = filters.text.toLowerCase();
  const holdsText = (row) => !text || [row.case, row.reason, row.kernels].some((field) => field.toLowerCase().includes(text));
  return results.filter((row) => chosen.every((name) => row[name] === filters[name]) && holdsText(row));
}

function draw() {
  const filters = currentFilters();
  const rows = matching(filters);
  for (const name of ["text", ...CHOICES]) {
    const control = form.elements[name];
    if (control.value !== filters[name]) control.value = filters[name];
    control.classList.toggle("set", Boolean(filters[name]));
  }
  for (const link of document.querySelectorAll("[data-at]")) link.href = address({ ...filters, at: link.dataset.at });
  show("matching", rows.length < results.length ? `${number(rows.length)} of ${number(results.length)} checks` : "");
  for (const view of [drawOps, drawAllowance, drawFailures, drawUnchecked, drawChecks]) view(rows, filters);
  drawPairs(filters);
  drawTransfers(filters);
  goTo(filters.at);
}

function goTo(id) {
  const section = document.getElementById(id);
  section?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

function setFilters(filters) {
  history.replaceState(null, "", address(filters));
  draw();
}

for (const name of CHOICES) {
  const order = { backend: data.backends, check: data.checks, verdict: data.verdicts }[name];
  const present = columns[name].values;
  const values = name === "backend" ? order : (order?.filter((value) => present.includes(value)) ?? [...present].sort());
  form.elements[name].append(...values.map((value) => new Option(value, value)));
}
form.addEventListener("input", () => setFilters(Object.fromEntries(new FormData(form))));
form.addEventListener("reset", () => setFilters({}));
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", draw);
addEventListener("click", (event) => {
  // A link to the present address changes nothing, yet the reader may have scrolled away from it.
  if (event.target.closest("a")?.hash === location.hash) goTo(currentFilters().at);
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === form.elements.text) return;
  event.preventDefault();
  form.elements.text.focus();
});
document.getElementById("theme").addEventListener("click", () => {
  const { style } = document.documentElement;
  const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
});
draw();
