// An audit's scores in the order of its calls. Each kind of mark is one path, so that 20,000 calls draw at once.

const LOWEST = -3; // the power of ten at the foot of the plot, where lower scores lie too
const HIGHEST = 6;
const MOST_CROSSES = 200; // across the plot: failures that lie closer than that share a cross
const LABELS = 4;

function drawDepth(rows, filters) {
  const calls = rows.filter((row) => row.verdict !== "unsupported" || row.order === data.nonFinite).sort((a, b) => a.order - b.order);
  if (!calls.length) return show("depth-plot", nothing("No call was judged.", filters));
  const worst = calls.reduce((most, row) => (Number.isFinite(row.score) ? Math.max(most, row.score) : most), 1);
  const top = Math.min(Math.floor(Math.log10(worst)) + 1, HIGHEST);
  const height = (power) => (100 * (top - Math.min(Math.max(power, LOWEST), top))) / (top - LOWEST);
  const [first, span] = [calls[0].order, calls.at(-1).order - calls[0].order];
  const points = calls.map((row) => ({
    row,
    x: span ? (100 * (row.order - first)) / span : 50,
    y: height(Math.log10(row.score ?? (isFailing(row) ? Infinity : 0))),
  }));
  const lines = Array.from({ length: top - LOWEST + 1 }, (_, step) => LOWEST + step).map((power) => {
    const edge = { [LOWEST]: "≤ ", [top]: "≥ " }[power] ?? "";
    const label = element("span", {}, edge + (power > 3 ? `1e${power}` : number(10 ** power)));
    return element("div", { class: power ? "level" : "level limit", style: `top: ${height(power)}%` }, label);
  });
  const label = `The scores of ${counted(calls.length, "call")}, in their order. The arrow keys move between them.`;
  const area = element("div", { class: "area", tabindex: 0, role: "application", "aria-label": label }, lines, dots(points), marks(points));
  const readout = element("p", { class: "readout", "aria-live": "polite" });
  followPointer(area, readout, points, filters);
  show("depth-plot", element("div", { class: "depth" }, area, depthLabels(points, span)), readout);
}

function dots(points) {
  const shape = (tag, attributes) => {
    const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    return node;
  };
  const isBackward = (point) => point !== undefined && point.row.check !== "forward";
  const bands = points.map((point, at) => {
    if (!isBackward(point)) return "";
    return (isBackward(points[at - 1]) ? "" : `M${point.x} 100V0`) + (isBackward(points[at + 1]) ? "" : `H${point.x}V100z`);
  });
  const kind = (point) => `${isBackward(point) ? "backward" : "forward"} ${point.row.verdict}`;
  const groups = groupBy(points.filter(({ row }) => !isFailing(row)), kind);
  const path = (members) => [...new Set(members.map(({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}h.001`))].join("");
  const svg = shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", class: points.length > 2000 ? "dense" : "", "aria-hidden": true });
  svg.append(shape("path", { class: "band", d: bands.join("") }));
  svg.append(...[...groups].sort(([, a], [, b]) => rank(b[0].row) - rank(a[0].row)).map(([name, members]) => shape("path", { class: `dots ${name}`, d: path(members) })));
  return svg;
}

function marks(points) {
  const mark = (kind, text, { x, y }) => element("b", { class: `mark ${kind}`, style: `left: ${x}%; top: ${y}%`, "aria-hidden": true }, text);
  const cell = ({ x, y }) => `${Math.round((x * MOST_CROSSES) / 100)} ${Math.round(y / 2)}`;
  const crosses = [...groupBy(points.filter(({ row }) => isFailing(row)), cell).values()];
  const origin = points.filter(({ row }) => row.order === data.nonFinite);
  return [...origin.map(({ x }) => mark("origin", "◆", { x, y: 0 })), ...crosses.map(([point]) => mark("cross", "✕", point))];
}

// Under the plot: the call and the module at evenly spaced places.
function depthLabels(points, span) {
  const places = Array.from({ length: span ? LABELS : 0 }, (_, step) => points.find(({ x }) => x >= (100 * step) / LABELS));
  const labels = [...new Set(places)].filter(({ x }) => x <= 100 - 100 / LABELS / 2).map(({ x, row }) =>
    element("span", { style: `left: ${x}%; max-width: ${100 - x}%` }, `call ${number(row.order)}`, element("code", {}, row.module)),
  );
  return element("div", { class: "stations", "aria-hidden": true }, labels);
}

// The readout names the call nearest to the pointer, or the one that the keys have reached. It starts at the worst.
function followPointer(area, readout, points, filters) {
  const cursor = element("i", { class: "cursor" });
  area.append(cursor);
  let current;
  const point = (at) => {
    if (at < 0 || at >= points.length || at === current) return;
    const { x, y, row } = points[(current = at)];
    cursor.style.cssText = `left: ${x}%; top: ${y}%`;
    const href = address({ ...filters, call: `call ${number(row.order)}`, at: isFailing(row) ? "failures" : "results" });
    const facts = `${row.op} ${row.check} ${row.dtype} ${row.shapes}`;
    const score = row.score === null ? "" : ` score ${scoreText(row)}`;
    readout.replaceChildren(count(row.verdict, row.verdict), `${score}, call ${number(row.order)}: `, element("a", { href }, row.module), element("small", {}, facts));
  };
  const least = (measure) => points.reduce((best, each, at) => (measure(each, points[best]) < 0 ? at : best), 0);
  const aim = ({ clientX, clientY }) => {
    const box = area.getBoundingClientRect();
    const distance = ({ x, y }) => Math.hypot(box.left + (x * box.width) / 100 - clientX, box.top + (y * box.height) / 100 - clientY);
    point(least((a, b) => distance(a) - distance(b)));
  };
  area.addEventListener("pointermove", aim);
  area.addEventListener("pointerdown", aim);
  area.addEventListener("click", ({ pointerType }) => pointerType === "mouse" && readout.querySelector("a").click());
  area.addEventListener("keydown", (event) => {
    const targets = {
      ArrowLeft: () => current - 1,
      ArrowRight: () => current + 1,
      ArrowUp: () => points.findLastIndex(({ row }, at) => at < current && isFailing(row)),
      ArrowDown: () => points.findIndex(({ row }, at) => at > current && isFailing(row)),
      Home: () => 0,
      End: () => points.length - 1,
    };
    if (event.key === "Enter") readout.querySelector("a").click();
    if (!targets[event.key] || event.altKey) return;
    event.preventDefault();
    point(targets[event.key]());
  });
  point(least((a, b) => a.row.place - b.row.place));
}
