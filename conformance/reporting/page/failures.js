// Filtering the failure blocks, and the picture of where each one's errors lie.

const blockKey = (row) => [row.verdict, row.backend ?? row.backends[0], row.op, row.check, row.dtype].join("\n");
const blocks = [...document.querySelectorAll(".block")].map((node, index) => {
  const block = { ...data.blocks[index], node, text: node.textContent.toLowerCase() };
  if (block.map) node.addEventListener("toggle", () => node.append(picture(block.map)), { once: true });
  return block;
});
const blockKeys = new Set(blocks.filter((block) => block.kind === "result").map(blockKey));
const MOST_OPENED = 8;

function drawFailures(rows, filters) {
  const matched = new Set(rows.filter((row) => row.verdict !== "pass").map(blockKey));
  for (const block of blocks) {
    const fits = inScope(block, filters) && [block.verdict, ""].includes(filters.verdict);
    const found = block.text.includes(filters.text.toLowerCase()) || (block.kind === "result" && matched.has(blockKey(block)));
    block.node.hidden = !(fits && found);
  }
  const shown = blocks.filter((block) => !block.node.hidden);
  document.getElementById("no-failures").hidden = shown.length > 0;
  if (filters.at === "failures") for (const block of shown.slice(0, MOST_OPENED)) block.node.open = true;
}

function picture(map) {
  const size = map.shape.reduce((product, length) => product * length, 1);
  const summary = `${number(map.wrong)} of ${number(size)} elements of ${map.tensor} (${map.shape.join(", ")}) are wrong`;
  const cells = [...map.rows.join("")].map((digit) => element("i", digit > 0 ? { class: "wrong", style: `--share: ${digit / 9}` } : {}));
  const grid = element("div", { class: "grid", role: "img", "aria-label": summary, style: `--columns: ${map.rows[0].length}` }, cells);
  const [across, down] = [...map.axes].reverse();
  const axes = [axisLabel("down", map, down), grid, axisLabel("across", map, across)];
  const names = [down !== undefined && `axis ${down} down`, across !== undefined && `axis ${across} across`].filter(Boolean);
  const reading = `${names.join(", ")}${names.length ? ". " : ""}The stronger a square, the more of it is wrong.`;
  const caption = [element("b", {}, summary), element("span", {}, reading), element("code", {}, map.case)];
  return element("figure", {}, element("div", { class: "map" }, axes), element("figcaption", {}, caption));
}

function axisLabel(direction, map, axis) {
  const ends = axis === undefined ? [] : [...new Set([0, map.shape[axis] - 1])];
  return element("div", { class: direction, "aria-hidden": true }, ends.map((index) => element("span", {}, `${index}`)));
}
