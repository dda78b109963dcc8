// How much of its allowance each op uses, by dtype.

const isMeasured = (row) => row.verdict === "pass" && row.score !== null;
const isBeyond = (row) => row.verdict === "fail" && row.score > 1;

function drawAllowance(rows, filters) {
  const scored = rows.filter((row) => isMeasured(row) || isBeyond(row));
  if (!scored.length) return show("plot", empty("No score to show."));
  const dtypes = distinct(scored, "dtype");
  const ops = groupBy(scored, (row) => row.op);
  const lines = [...ops.keys()].sort().map((op) => {
    const cells = groupBy(ops.get(op), (row) => row.dtype);
    return tableRow(op, dtypes.map((dtype) => gauge(cells.get(dtype), { ...filters, op, dtype, at: "results" })));
  });
  const scale = () => element("span", { class: "scale", "aria-hidden": true }, ["0", "0.5", "1"].map((tick) => element("span", {}, tick)));
  show("plot", table("plot", ["op", ...dtypes.map((dtype) => [dtype, scale()])], lines));
}

function gauge(rows, filters) {
  if (!rows) return "";
  const passed = rows.filter(isMeasured).sort((a, b) => a.score - b.score);
  const beyond = rows.length - passed.length;
  const worst = passed.at(-1);
  const median = passed[passed.length >> 1];
  const words = [
    worst && `worst passing score ${worst.score}, median ${median.score}: ${worst.case} ${worst.check} on ${worst.backend}`,
    beyond && `${number(beyond)} beyond the limit`,
  ];
  const marks = worst && [
    element("i", { class: "bar", style: `width: ${100 * worst.score}%` }),
    element("i", { class: "notch", style: `left: ${100 * median.score}%` }),
  ];
  const label = words.filter(Boolean).join("; ");
  return element(
    "a",
    { class: "gauge", href: address(filters), title: label, "aria-label": label },
    element("span", { class: "value" }, worst?.score.toFixed(2)),
    element("span", { class: "track" }, marks),
    element("b", { class: "beyond" }, beyond && "✕"),
  );
}
