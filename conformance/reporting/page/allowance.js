// How much of its allowance each op uses on each backend, by dtype.

const isMeasured = (row) => row.verdict === "pass" && row.score !== null;
const isHalf = (dtype) => dtype.includes("float16");

function drawAllowance(rows, filters) {
  const scored = rows.filter((row) => isMeasured(row) || row.verdict === "fail");
  if (!scored.length) return show("plot", nothing("No check has a score.", filters));
  const dtypes = distinct(scored, "dtype").sort((a, b) => isHalf(a) - isHalf(b) || a.length - b.length);
  const ops = groupBy(scored, (row) => row.op);
  const lines = [...ops.keys()].sort().flatMap((op) => {
    const backends = groupBy(ops.get(op), (row) => row.backend);
    return data.backends.filter((backend) => backends.has(backend)).map((backend) => {
      const cells = groupBy(backends.get(backend), (row) => row.dtype);
      const gauges = dtypes.map((dtype) => gauge(cells.get(dtype), { ...filters, op, backend, dtype, at: "results" }));
      return tableRow([...breakable(op), " ", element("span", { class: "quiet" }, backend)], gauges);
    });
  });
  show("plot", table("plot", ["op and backend", ...dtypes.map(dtypeHeading)], lines));
}

function dtypeHeading(dtype) {
  const ticks = ["0", "0.5", "1"].map((tick) => element("span", {}, tick));
  const parts = dtype.split(/(?=\/)/).map((part) => element("div", {}, part));
  return [...parts, element("div", { class: "scale", "aria-hidden": true }, ticks)];
}

function gauge(rows, filters) {
  if (!rows) return "";
  const passed = rows.filter(isMeasured).sort((a, b) => a.score - b.score);
  const beyond = rows.length - passed.length;
  const worst = passed.at(-1);
  const median = passed[passed.length >> 1];
  const words = [
    worst && `worst passing score ${worst.score}: ${worst.case} ${worst.check} on ${worst.backend}`,
    median && `median ${median.score}`,
    beyond && `${number(beyond)} failed`,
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
