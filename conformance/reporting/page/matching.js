// Which results, pairs, routes and failure blocks pass the filters.

const CHOICES = ["op", "backend", "dtype", "check", "verdict"];
const SEARCHED = ["case", "op", "dtype", "check", "backend", "verdict", "reason", "kernels", "file"];

const isFiltered = ({ at, ...filters }) => Object.values(filters).some((value) => value.trim());
const searchWords = (filters) => filters.text.toLowerCase().split(/\s+/).filter(Boolean);
const holds = (text, word) => text.toLowerCase().includes(word);
const blockText = (block) => [block.label, block.title, ...block.details, block.rerun].join("\n");

// A result must hold every word, each in any of its fields. It also answers to the name of its smallest case's file.
function matchingResults(filters) {
  const exact = [...CHOICES, "reason"].filter((name) => filters[name]);
  let rows = results.filter((row) => exact.every((name) => row[name] === filters[name]));
  if (filters.call) rows = rows.filter((row) => row.order === Number(filters.call.replace(/\D/g, "")));
  if (filters.between) {
    const pairs = data.pairs.filter((pair) => pair.between === filters.between);
    const keys = (pair) => pair.backends.flatMap((name) => pair.cases.map((id) => `${name}\n${id}\n${pair.check}`));
    const disputed = new Set(pairs.flatMap(keys));
    rows = rows.filter((row) => disputed.has(`${row.backend}\n${row.case}\n${row.check}`));
  }
  for (const word of searchWords(filters)) {
    const found = new Set(SEARCHED.flatMap((name) => columns[name].values.filter((value) => holds(value, word))));
    const inFile = data.blocks.map((block) => holds(block.file, word));
    rows = rows.filter((row) => inFile[row.block] || SEARCHED.some((name) => found.has(row[name])));
  }
  return rows;
}

// Whether a pair or a route passes every filter but the search. It has only two verdicts, and no reason.
function inScope(scope, filters) {
  const named = ["op", "dtype", "check", "between", "reason"].every((key) => !filters[key] || scope[key] === filters[key]);
  const verdicts = { "": true, fail: scope.failed > 0, pass: scope.failed < scope.checked };
  return named && verdicts[filters.verdict] === true && (!filters.backend || scope.backends.includes(filters.backend));
}

function holdsWords(texts, filters) {
  const text = texts.join("\n");
  return searchWords(filters).every((word) => holds(text, word));
}

// A report counts comparisons by op, dtype and check, so a search that finds one result keeps that whole count.
function matchingPairs(rows, filters) {
  const key = (backend, { op, dtype, check }) => `${backend}\n${op}\n${dtype}\n${check}`;
  const found = new Set(searchWords(filters).length ? rows.map((row) => key(row.backend, row)) : []);
  const isFound = (pair) =>
    holdsWords([pair.between, pair.op, pair.dtype, pair.check, ...pair.cases], filters) ||
    pair.backends.some((name) => found.has(key(name, pair)));
  return data.pairs.filter((pair) => inScope(pair, filters) && isFound(pair));
}

function matchingRoutes(filters) {
  return data.transfers.filter((route) => inScope(route, filters) && holdsWords([route.between, ...route.lines], filters));
}

// A block of results shows if any of them passes the filters. That of a pair or a route has a scope instead.
function matchingBlocks(rows, filters) {
  const matched = new Set(rows.map((row) => row.block));
  const fits = (block) => filters.verdict !== "pass" && inScope(block.scope, filters) && holdsWords([blockText(block)], filters);
  return data.blocks.filter((block, place) => (block.scope ? fits(block) : matched.has(place)));
}

// Why a view is empty. `text` is the reason if the whole run gives it nothing.
function nothing(text, filters) {
  if (isFiltered(filters)) return empty("Nothing here matches the filters.");
  return empty(data.complete ? text : "Nothing here so far: the run is not complete.");
}
