// The failure blocks, and the picture of where each one's errors lie.

const MOST_OPENED = 8;

function drawFailures(rows, filters) {
  const blocks = matchingBlocks(rows, filters);
  if (!blocks.length) return show("blocks", element("div", { class: "card" }, nothing(`No ${NOUN} failed.`, filters)));
  const list = element("div");
  const opened = filters.at === "failures" || data.kind === "check" ? blocks.slice(0, MOST_OPENED) : [];
  show("blocks", list, growing(list, blocks, (block) => failureBlock(block, opened.includes(block))));
}

function failureBlock(block, open) {
  const summary = element("summary", {}, element("b", { class: "count" }, block.label), " ", element("span", {}, block.title));
  const details = block.details.length > 0 && element("pre", {}, block.details.join("\n"));
  const node = element("details", { class: `block ${block.label.toLowerCase()}` }, summary, details, rerun(block));
  if (block.map) node.addEventListener("toggle", () => node.append(picture(block.map)), { once: true });
  node.open = open;
  return node;
}

function rerun({ rerun: command, isCommand }) {
  if (!isCommand) return element("p", { class: "rerun" }, element("span", { class: "quiet" }, "rerun"), element("span", {}, command));
  const code = element("code", {}, command);
  const button = element("button", { type: "button", "aria-live": "polite" }, "Copy");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(command);
      button.textContent = "Copied";
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      getSelection().selectAllChildren(code);
      button.textContent = "Selected";
    }
  });
  button.addEventListener("blur", () => (button.textContent = "Copy"));
  return element("p", { class: "rerun" }, element("span", { class: "quiet" }, "rerun"), code, button);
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
