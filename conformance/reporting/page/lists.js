// What went unchecked, and every check. Both are long, so they grow on request.

const FIRST_ROWS = 20;
const MOST_OPS = 6;

function drawUnchecked(rows) {
  const doubts = rows.filter((row) => !["pass", "fail", "crash"].includes(row.verdict));
  if (!doubts.length) return show("reasons", empty("No check was skipped, handed to another backend or left in doubt."));
  // An inconclusive result's reason quotes its own numbers, so no two are alike.
  const cause = (row) => [row.backend, row.verdict, row.verdict === "inconclusive" ? row.op : row.reason].join("\n");
  const groups = [...groupBy(doubts, cause).values()].sort((a, b) => rank(a[0]) - rank(b[0]) || b.length - a.length);
  drawList("reasons", ["backend", "checks", "why", "ops"], groups, (members) => {
    const { backend, verdict, reason } = members[0];
    const ops = distinct(members, "op");
    const more = ops.length > MOST_OPS ? ` and ${ops.length - MOST_OPS} more` : "";
    const filters = verdict === "inconclusive" ? { op: ops[0] } : { text: reason };
    const href = address({ ...filters, backend, verdict, at: "results" });
    const link = element("a", { class: `count ${verdict}`, href }, `${number(members.length)} ${verdict}`);
    return tableRow(backend, [link, reason, ops.slice(0, MOST_OPS).join(", ") + more]);
  });
}

function drawChecks(rows) {
  if (!rows.length) return show("checks", empty("No check to show."));
  const verdicts = groupBy(rows, (row) => row.verdict);
  const ordered = WORST_FIRST.flatMap((verdict) => verdicts.get(verdict)?.sort((a, b) => b.score - a.score) ?? []);
  drawList("checks", ["backend", "verdict", "score", "check", "case"], ordered, (row) => {
    const notes = [row.reason, row.kernels && `ran ${row.kernels}`].map((note) => note && element("small", {}, note));
    const subject = [element("code", {}, row.case), ...notes];
    return tableRow(row.backend, [count(row.verdict, row.verdict), `${row.score ?? "–"}`, row.check, subject]);
  });
}

function drawList(id, titles, items, drawItem) {
  const list = table("list", titles, []);
  const button = element("button", { type: "button", class: "more" });
  const grow = (length) => {
    const body = list.tBodies[0];
    for (const item of items.slice(body.rows.length, length)) body.append(drawItem(item));
    button.textContent = `Show more (${number(items.length - body.rows.length)} left)`;
    button.hidden = length >= items.length;
  };
  button.addEventListener("click", () => grow(list.tBodies[0].rows.length + 10 * FIRST_ROWS));
  grow(FIRST_ROWS);
  show(id, list, button);
}
