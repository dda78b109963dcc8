// What went unchecked, and every check.

const MOST_OPS = 6;

function drawUnchecked(rows, filters) {
  const doubts = rows.filter((row) => !["pass", "fail", "crash"].includes(row.verdict));
  if (!doubts.length) return show("reasons", nothing("Each check that the run selected passed or failed.", filters));
  // An inconclusive result's reason quotes its own numbers, so no two are alike.
  const cause = (row) => [row.backend, row.verdict, row.verdict === "inconclusive" ? row.op : row.reason].join("\n");
  const groups = [...groupBy(doubts, cause).values()].sort((a, b) => rank(a[0]) - rank(b[0]) || b.length - a.length);
  drawList("reasons", ["backend", "checks", "why", "ops"], groups, (members) => {
    const { backend, verdict, reason } = members[0];
    const ops = distinct(members, "op");
    const more = ops.length > MOST_OPS ? ` and ${ops.length - MOST_OPS} more` : "";
    const alike = verdict === "inconclusive" ? { op: ops[0] } : { reason };
    const href = address({ ...filters, ...alike, backend, verdict, at: "results" });
    const link = element("a", { class: `count ${verdict}`, href }, `${number(members.length)} ${verdict}`);
    return tableRow(backend, [link, reason, ops.slice(0, MOST_OPS).join(", ") + more]);
  });
}

function drawChecks(rows, filters) {
  if (!rows.length) return show("checks", nothing("No op was checked.", filters));
  const verdicts = groupBy(rows, (row) => row.verdict);
  const byScore = (a, b) => (b.score ?? -1) - (a.score ?? -1) || 0; // two infinite scores differ by NaN
  const ordered = WORST_FIRST.flatMap((verdict) => verdicts.get(verdict)?.sort(byScore) ?? []);
  drawList("checks", [data.kind === "check" ? "candidate" : "backend", "verdict", "score", "check", "case"], ordered, (row) => {
    const notes = [row.reason, row.kernels && `ran ${row.kernels}`, row.file && `in ${row.file}`].map((note) => note && element("small", {}, note));
    const subject = [element("code", {}, row.case), ...notes];
    return tableRow(row.backend, [count(row.verdict, row.label), scoreText(row), row.check, subject]);
  });
}

function drawCalls(rows, filters) {
  if (!rows.length) return show("checks", nothing("No call was judged.", filters));
  drawList("checks", ["module", "verdict", "score", "op", "dtype", "shapes"], rows, (row) => {
    const op = [element("code", {}, row.op), element("small", {}, `${row.check}, call ${number(row.order)}`)];
    const module = [row.module, row.reason && element("small", {}, row.reason)];
    return tableRow(module, [count(row.verdict, row.label), scoreText(row), op, row.dtype, element("code", {}, row.shapes)]);
  });
}

function drawList(id, titles, items, drawItem) {
  const list = table("list", titles, []);
  show(id, list, growing(list.tBodies[0], items, drawItem));
}
