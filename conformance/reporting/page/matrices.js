// The op by backend matrix, and those of the pairs and the transfers.

const PLACES = { fail: 0, pass: 1, fallback: 2 };

// Arguments are validated before a backend is reached, so refusing bad ones says nothing about its kernels.
function tone(rows) {
  if (rows.some(isFailing)) return "fail";
  return rows.some((row) => row.verdict === "pass" && row.check !== "raises") ? "pass" : "fallback";
}

function drawOps(rows, filters) {
  if (!rows.length) return show("op-matrix", nothing("No op was checked.", filters));
  const backends = filters.backend ? [filters.backend] : data.backends;
  const ops = [...groupBy(rows, (row) => row.op)].map(([op, members]) => ({ op, members, place: PLACES[tone(members)] }));
  ops.sort((a, b) => a.place - b.place || a.op.localeCompare(b.op));
  const lines = ops.map(({ op, members }) => {
    const cells = groupBy(members, (row) => row.backend);
    return tableRow(breakable(op), backends.map((backend) => opCell(cells.get(backend), { ...filters, op, backend })));
  });
  show("op-matrix", table("matrix", ["op", ...backends], lines));
}

function opCell(rows, filters) {
  if (!rows) return blank();
  const groups = [...groupBy(rows, (row) => row.verdict)].sort(([, a], [, b]) => rank(a[0]) - rank(b[0]));
  const at = rows.some((row) => row.block !== null) ? "failures" : "results";
  const counts = groups.flatMap(([verdict, members]) => [count(verdict, `${number(members.length)} ${verdict}`), " "]);
  return element("a", { class: `cell ${tone(rows)}`, href: address({ ...filters, at }) }, counts);
}

function drawPairs(rows, filters) {
  const pairs = matchingPairs(rows, filters);
  show("pair-totals", totals(pairs, "comparison"));
  if (!pairs.length) return show("pair-matrix", nothing(whyNoPairs(), filters));
  const groups = groupBy(pairs, (pair) => [...pair.backends].sort().join("\n"));
  const names = backendsOf(pairs);
  const cell = (a, b) => pairCell(groups.get([a, b].sort().join("\n")), filters);
  const lines = names.map((a) => tableRow(a, names.map((b) => cell(a, b))));
  show("pair-matrix", table("matrix square", ["with", ...names], lines));
}

function whyNoPairs() {
  if (data.backends.length < 2) return "A pair takes two backends, and this run has only one.";
  return "Nothing was compared: in no check did two backends on one machine both return results of their own.";
}

function pairCell(pairs, { op, dtype, check }) {
  if (!pairs) return blank();
  const [compared, equal, failed] = ["checked", "equal", "failed"].map((key) => total(pairs, key));
  const words = failed ? `${number(failed)} of ${number(compared)} differ` : `${number(compared)} agree`;
  const note = `${Math.floor((100 * equal) / compared)}% bit for bit`;
  return squareCell(failed, words, note, { op, dtype, check, between: pairs[0].between });
}

function drawTransfers(filters) {
  const routes = matchingRoutes(filters);
  show("transfer-totals", totals(routes, "check"));
  if (!routes.length) return show("transfer-matrix", nothing("No transfer was checked.", filters));
  const names = backendsOf(routes);
  const cell = (source, target) => {
    const route = routes.find(({ backends }) => backends[0] === source && backends[1] === target);
    if (!route?.checked) return blank();
    const { checked, failed, between } = route;
    const words = failed ? `${number(failed)} of ${number(checked)} fail` : `${number(checked)} pass`;
    return squareCell(failed, words, "", { between });
  };
  const lines = names.map((source) => tableRow(source, names.map((target) => cell(source, target))));
  show("transfer-matrix", table("matrix square", ["from \\ to", ...names], lines));
}

function totals(scopes, noun) {
  const checked = total(scopes, "checked");
  return checked ? `${counted(checked, noun)}, ${number(total(scopes, "failed"))} failed` : "";
}

function squareCell(failed, words, note, filters) {
  const content = [count(failed ? "fail" : "pass", words), note && element("small", {}, note)];
  if (!failed) return element("span", { class: "cell pass" }, content);
  return element("a", { class: "cell fail", href: address({ ...filters, at: "failures" }) }, content);
}

function backendsOf(rows) {
  const present = new Set(rows.flatMap((row) => row.backends));
  return data.backends.filter((name) => present.has(name));
}
