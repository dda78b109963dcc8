// The failure blocks, and the picture of where each one's errors lie.

const MOST_OPENED = 8;

// A block of results shows if any of them passes the filters. That of a pair or a route has a scope instead.
function drawFailures(rows, filters) {
  const matched = new Set(rows.map((row) => row.block));
  const fits = ({ scope, title, body }) =>
    inScope(scope, filters) &&
    ["fail", ""].includes(filters.verdict) &&
    `${title}\n${body}`.toLowerCase().includes(filters.text.toLowerCase());
  const blocks = data.blocks.filter((block, place) => (block.scope ? fits(block) : matched.has(place)));
  if (!blocks.length) return show("blocks", element("div", { class: "card" }, empty("No failure to show.")));
  const list = element("div");
  const opened = filters.at === "failures" ? blocks.slice(0, MOST_OPENED) : [];
  show("blocks", list, growing(list, blocks, (block) => failureBlock(block, opened.includes(block))));
}

function failureBlock(block, open) {
  const summary = element("summary", {}, element("b", { class: "count" }, block.label), " ", element("span", {}, block.title));
  const node = element("details", { class: `block ${block.label.toLowerCase()}` }, summary, element("pre", {}, block.body));
  if (block.map) node.addEventListener("toggle", () => node.append(picture(block.map)), { once: true });
  node.open = open;
  return node;
}

function picture(map) {
  const size = map.shape.reduce((product, length) => product * length, 1);
  const summary = `${number(map.wrong)} of ${number(size)} elements of ${map.tensor} (${map.shape.join(", ")}) are wrong`;
  const square = (digit) => element("i", digit > 0 ? { class: "wrong", style: `--share: ${digit / 9}` } : {});
  const attributes = { class: "grid", role: "img", "aria-label": summary, style: `--columns: ${map.rows[0].length}` };
  const grid = element("div", attributes, [...map.rows.join("")].map(square));
  const [across, down] = [...map.axes].reverse();
  const axes = [axisLabel("down", map, down), grid, axisLabel("across", map, across)];
  const names = down === undefined ? "" : `Axis ${down} runs down and axis ${across} across. `;
  const reading = `${names}The stronger a square, the more of its elements are wrong.`;
  const caption = [element("b", {}, summary), element("span", {}, reading), element("code", {}, map.case)];
  return element("figure", {}, element("div", { class: "map" }, axes), element("figcaption", {}, caption));
}

function axisLabel(direction, map, axis) {
  const ends = axis === undefined ? [] : [...new Set([0, map.shape[axis] - 1])];
  return element("div", { class: direction, "aria-hidden": true }, ends.map((index) => element("span", {}, `${index}`)));
}
