// The scoreboard's views. The address has `board`, which is a folder, a spec or empty. It may narrow
// that to a `symbol`, a `bug` or a `case`, and `on` asks for the failures of one baseline there.

const BOARD_ROWS = 40; // Of each table of search results.

// The columns and the kind of run that the reader chose follow from view to view.
function boardAddress(state, fields) {
  const kept = ["show", "kind"].filter((key) => state.get(key)).map((key) => [key, state.get(key)]);
  return { board: "", ...fields, ...Object.fromEntries(kept) };
}

const boardLink = (state, fields, ...children) => link(boardAddress(state, fields), children);
const boardName = (name) => element("span", { className: "name" }, name);
const boardProse = (text) => text.split(/`([^`]+)`/).map((part, n) => (n % 2 ? element("code", {}, part) : part));
const boardTraits = (column) => [column.backend, column.release, column.device.split("@")[0]];
const boardColumns = (state) => board.columns.filter((column) => !state.get("show") || boardTraits(column).includes(state.get("show")));
const boardHas = (run, name) => board.columns.some((column) => column.outcomes[run.at]?.bugs.includes(name));

function boardCell(state, column, row) {
  const scored = row.runs.filter((run) => run.isScored);
  const share = boardShare(column, scored.length ? scored : row.runs);
  const failures = boardFailures(column, row.runs);
  const bugs = failures.filter((one) => one.bug).length;
  const notes = [
    bugs && plural(bugs, "bug"),
    failures.length > bugs && `${number(boardUntriaged(failures))} untriaged`,
    share.unsupported * 10 > share.total && `${number(share.unsupported)} unsupported`,
    share.total > 0 && !scored.length && "not scored",
    share.unobserved > 0 && `${number(share.unobserved)} not run`,
  ].filter(Boolean);
  // The colour is for the user, whom a failure hurts whoever owns it.
  const seen = share.total + share.shared;
  const part = share.pass / seen;
  const tones = [[!seen, failures.length ? "some" : ""], [share.unsupported === seen, "lacks"], [part < 0.5, "few"], [part < 0.9, "some"], [share.unobserved > seen, "lacks"], [part < 1 || failures.length, "most"], [true, "all"]];
  const cell = element("td", { className: tones.find(([fits]) => fits)[1] }, element("span", { className: "column", ariaHidden: true }, boardHead(column)));
  if (!share.total && !failures.length) {
    cell.append(element("small", {}, share.unobserved ? "not run" : "for other backends"));
    return cell;
  }
  cell.classList.toggle("part", share.unobserved > 0);
  const way = boardLink(state, { ...row.fields, on: column.name },
    share.total >= 100 && element("b", {}, share.percent),
    share.total > 0 && element("span", { className: "share" }, share.total >= 100 ? `of ${number(share.total)}` : `${share.pass}/${share.total}`),
    notes.map((note) => element("small", {}, note)));
  way.tabIndex = -1; // The arrow keys reach it. Tab would stop thousands of times.
  way.title = `${row.name} on ${column.label}: ${share.pass} pass, ${share.fail} fail, ${share.shared} fail in Keras's shared code, ${share.unsupported} unsupported, ${share.unobserved} not run`;
  cell.append(way);
  return cell;
}

const boardHead = (column) => [element("b", {}, column.backend), element("small", {}, column.release), element("small", {}, column.device)];

function boardMove(event) {
  const [down, right] = { ArrowDown: [1, 0], ArrowUp: [-1, 0], ArrowRight: [0, 1], ArrowLeft: [0, -1] }[event.key] ?? [];
  const from = event.target.closest("td, th");
  if (down === undefined || !from || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  for (let [row, n] = [from.parentNode.rowIndex, from.cellIndex]; ;) {
    const cell = event.currentTarget.rows[row += down]?.cells[n += right];
    if (!cell || cell.querySelector("a")) return cell?.querySelector("a").focus();
  }
}

// Each row has a `name`, its `runs`, and the `fields` of its address.
function boardTable(state, first, rows, columns = boardColumns(state)) {
  const head = [element("th", { scope: "col" }, first), columns.map((column) => element("th", { scope: "col", title: column.ranOn }, boardHead(column)))];
  const body = rows.filter((row) => row.runs.length).map((row) => element("tr", {},
    element("th", { scope: "row", title: row.title ?? "" }, boardLink(state, row.fields, boardName(row.name))),
    columns.map((column) => boardCell(state, column, row))));
  return element("table", { className: "scores", onkeydown: boardMove }, element("thead", {}, element("tr", {}, head)), element("tbody", {}, body));
}

function boardRows(runs, fields) {
  if (fields.symbol || fields.bug) {
    return [...boardGroups(runs, (run) => run.spec)].map(([spec, own]) => ({ name: spec.name, title: spec.title, runs: own, fields: { ...fields, board: spec.name } }));
  }
  const depth = fields.board ? fields.board.split("/").length : 0;
  const rows = [...boardGroups(runs, (run) => run.spec.name.split("/").slice(0, depth + 1).join("/"))].map(([path, own]) => {
    const isSpec = own[0].spec.name === path;
    return { name: path.split("/").at(-1) + (isSpec ? "" : "/"), title: isSpec ? own[0].spec.title : "", runs: own, fields: { board: path }, isSpec };
  });
  return rows.sort((a, b) => a.isSpec - b.isSpec);
}

const boardSymbolRow = (symbol, runs = symbol.runs) => ({ name: symbol.name, runs, fields: { symbol: symbol.name } });

function boardBug(state, bug, ...rest) {
  const facts = [bug.since && `since ${bug.since}`, bug.isRegression && "regression", `owner: ${bug.owner}`, bug.isShared && "in Keras's shared code"];
  const reports = bug.reports.filter((url) => /^https?:\/\//.test(url));
  return element("li", { className: bug.severity },
    element("div", {}, element("b", {}, bug.title)),
    element("div", {},
      element("span", { className: `tag ${bug.severity === "serious" ? "red" : "known"}` }, bug.severity), " ",
      bug.silent ? element("span", { className: "tag red" }, "silently wrong") : element("span", { className: "tag mark" }, "not silent"), " ",
      boardLink(state, { bug: bug.name }, boardName(bug.name)), " ",
      element("span", { className: "dim" }, facts.filter(Boolean).join(" · ")),
      reports.map((href) => [" ", element("a", { href, title: href, rel: "noreferrer" }, "report")])),
    element("div", {}, boardProse(bug.because)),
    bug.workaround ? element("div", {}, element("b", {}, "Workaround: "), boardProse(bug.workaround)) : element("div", { className: "dim" }, "No workaround is recorded."),
    rest);
}

function boardCases(state, runs) {
  const items = [...boardGroups(runs, (run) => run.one)].map(([one, own]) => element("li", {},
    boardLink(state, { board: own[0].spec.name }, boardName(own[0].spec.name)), " ", boardName(one.name), " ",
    element("span", { className: "dim" }, own.map((run) => run.mode).join(", "))));
  return element("div", { className: "cases" }, shortList(items, 3));
}

// The words of a command that a shell would not take as they are.
const boardQuoted = (word) => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

function boardFailuresView(state, column, runs, symbol) {
  const [all, scored] = [boardShare(column, runs), boardShare(column, runs.filter((run) => run.isScored))];
  const item = ({ bug, says, runs: own }) => {
    const target = ["--backend", column.backend, ...(column.device.startsWith("cpu") ? [] : ["--device", column.device])];
    const release = column.release === board.pinned ? [] : ["--keras", column.release];
    const command = ["backspec", "run", `specs/${own[0].spec.name}.yaml`, ...target, ...release, "--mode", own[0].mode, "--verbose"];
    const isOfDiff = own.every((run) => !["fail", "shared"].includes(column.outcomes[run.at].standing));
    const where = [
      isOfDiff && element("div", { className: "dim" }, "The spec leaves this result open, so it counts as a pass, but the backends disagree."),
      boardCases(state, own),
      !isOfDiff && !column.device.includes("@") && element("pre", {}, command.map(boardQuoted).join(" ")),
    ];
    return bug ? boardBug(state, bug, where) : element("li", {}, element("b", {}, "Untriaged. "), says, where);
  };
  const section = (title, items) => items.length > 0 && [element("h2", {}, `${title} (${number(items.length)})`), element("div", { className: "failures" }, shortList(items, 25))];
  const failures = boardGroups(boardFailures(column, runs), (one) => (symbol && !boardIsAbout(symbol, one) ? "beside" : one.bug ? "bugs" : "untriaged"));
  const listed = (key) => (failures.get(key) ?? []).map(item);
  const counts = [[all.pass, "pass"], [all.fail, "fail"], [all.shared, "fail in Keras's shared code"], [all.unsupported, "unsupported"], [all.unobserved, "not run"], [all.others, "for other backends"]];
  return [
    element("p", { id: "counts" }, `Of ${plural(runs.length, "run")}: `, counts.filter(([count]) => count).map(([count, what]) => `${number(count)} ${what}`).join(", "), ".",
      scored.total > 0 && ` Of those that are scored, ${number(scored.pass)} of ${number(scored.total)} pass: ${scored.percent}.`),
    element("p", { className: "dim" }, `The baseline ${column.name}, observed with ${column.ranOn}.`),
    !failures.size && element("p", {}, all.pass + all.unsupported ? "It lists no failure here." : "It has observed nothing here."),
    section("Bugs", listed("bugs")),
    section("Failures with no record", listed("untriaged")),
    section("Other problems in cases that call more than it", listed("beside")),
    section("Unsupported", boardLacks(column, runs).map(({ why, runs: own }) => element("li", { className: "lack" }, element("b", {}, why), boardCases(state, own)))),
  ];
}

function boardAnswers(state, symbol, columns) {
  return element("ul", { className: "answers" }, columns.map((column) => {
    const { tone, word, why } = boardAnswer(column, symbol);
    return element("li", {}, boardLink(state, { symbol: symbol.name, on: column.name }, column.label), element("b", { className: tone }, word), element("span", {}, why));
  }));
}

function boardSymbolView(state, symbol, runs) {
  const columns = boardColumns(state);
  const sightings = columns.flatMap((column) => boardFailures(column, runs).filter((one) => one.bug && boardIsAbout(symbol, one)).map(({ bug }) => ({ bug, column })));
  const bugs = [...boardGroups(sightings, (one) => one.bug)].sort(([a], [b]) => BOARD_SEVERITIES.indexOf(a.severity) - BOARD_SEVERITIES.indexOf(b.severity));
  const where = (own) => element("div", { className: "dim" }, `On ${own.map(({ column }) => column.name).join(", ")}`);
  return [
    symbol.names.length > 1 && element("p", { className: "dim" }, `Also called ${symbol.names.slice(1).join(", ")}.`),
    boardAnswers(state, { ...symbol, runs }, columns),
    bugs.length > 0 && [element("h2", {}, `Its bugs (${bugs.length})`), element("div", { className: "failures" }, shortList(bugs.map(([bug, own]) => boardBug(state, bug, where(own)))))],
    element("h2", {}, "The specs that have it"),
  ];
}

function boardChooser(state, id, label, every, names) {
  const choices = [...new Set(names)].map((name) => element("option", { value: name, selected: name === state.get(id) }, name));
  function onchange() {
    const to = new URLSearchParams(state);
    if (this.value) to.set(id, this.value);
    else to.delete(id);
    to.set("board", state.get("board") ?? "");
    history.replaceState(history.state, "", `#${to}`); // The same entry, so that the focus stays.
    show();
  }
  return element("label", {}, label, " ", element("select", { id, onchange }, element("option", { value: "" }, every), choices));
}

function boardMeanings() {
  const tones = [["all", "Every run that was observed passes."], ["most", "At least 90% pass, but some run fails or is unsupported."], ["some", "At least half pass."], ["few", "Under half pass."], ["lacks", "Every run is unsupported, or most were not run."]];
  const terms = [
    ["12/14", "12 runs pass, of the 14 scored runs that this baseline observed. A run is one case of a spec in one mode, such as eager or jit."],
    ["unsupported", "The backend lacks the mode or the feature. It is in the total, and is no pass. A cell names these if they are over a tenth."],
    ["not run", "The baseline has no result for it. It is in neither number, and its cell is striped. Choose one kind of run to compare like with like."],
    ["not scored", `As in the command score, these are in no share: ${board.unscored.join(", ")}. They say little of a backend. Nor is a failure that a bug in Keras's shared code explains. A cell still counts their bugs, and leads to them. Its colour counts those failures too.`],
    ["untriaged", "That many runs fail, and no bug's record says why."],
    ["serious, edge, minor", "A bug is serious if a common call meets it, edge if only rare arguments or values do, and minor if it is about documentation or an invalid call."],
  ];
  const answers = [
    ["Yes", "No failure is known to be this symbol's. The answer says so if a mode is unsupported, or was not run."],
    ["Yes, except edge cases", "Its bugs are all edge or minor."],
    ["Mostly, Partly", "Some of its runs fail and are untriaged: up to a tenth, or more."],
    ["With care", "It has a serious bug."],
    ["Mostly not, No", "Most, or all, of the runs that compute with it fail or are unsupported."],
    ["Not known", "The baseline has no run that computes with it."],
  ];
  const entries = [...terms, ...answers, ...tones.map(([tone, meaning]) => [element("span", { className: `tag ${tone}` }, tone === "lacks" ? "none" : tone), meaning])];
  return [
    element("dl", {}, entries.map(([term, meaning]) => [element("dt", {}, term), element("dd", {}, meaning)])),
    element("p", {}, "Tab goes from row to row, the arrow keys from cell to cell, and Enter opens one."),
  ];
}

const boardLegend = () => element("div", { className: "statuses" }, folded("How to read it", boardMeanings()));

async function boardLegendView({ title, content }) {
  await boardLoad();
  return { title, content: [content, element("section", { className: "board" }, element("h2", {}, "On the scoreboard"), boardMeanings())] };
}

const boardIsPartial = () => board.specs.length < board.inCatalogue && element("p", { className: "partial" },
  `This scoreboard has ${number(board.specs.length)} of the catalogue's ${number(board.inCatalogue)} specs, and answers from those alone. `,
  element("code", {}, "backspec report --no-run"), " writes one with all.");

// The runs that the address asks for, and what it names that is not there.
function boardSelection(state) {
  const path = state.get("board") ?? "";
  const steps = [
    ["symbol", () => board.symbols.get(state.get("symbol"))?.runs ?? []],
    ["board", (runs) => runs.filter((run) => `${run.spec.name}/`.startsWith(`${path}/`))],
    ["case", (runs) => runs.filter((run) => run.one.name === state.get("case"))],
    ["bug", (runs) => runs.filter((run) => boardHas(run, state.get("bug")))],
    ["kind", (runs) => runs.filter((run) => run.kind === state.get("kind"))],
  ].filter(([key]) => state.get(key));
  let runs = board.runs;
  for (const [key, narrowed] of steps) {
    runs = narrowed(runs);
    if (!runs.length && key !== "kind") return { lacking: `${key === "board" ? "spec" : key} ${state.get(key)}` };
  }
  if (state.get("on") && !board.columns.some((column) => column.name === state.get("on"))) return { lacking: `baseline ${state.get("on")}` };
  if (!boardColumns(state).length) return { lacking: `baseline of ${state.get("show")}` };
  return { runs, fields: { board: path, ...Object.fromEntries(steps.filter(([key]) => key !== "kind").map(([key]) => [key, state.get(key)])) } };
}

function boardOverview(state, runs, fields, name) {
  const whole = { name: "All", runs, fields };
  if (runs[0].spec.name === fields.board) {
    const cases = [...boardGroups(runs, (run) => run.one)].map(([one, own]) => ({ name: one.name, runs: own, fields: { ...fields, case: one.name } }));
    const modes = runs.map((run) => ({ name: run.mode, runs: [run], fields }));
    return fields.case ? boardTable(state, "Mode", modes) : boardTable(state, "Case", [whole, ...cases]);
  }
  if (fields.symbol) return [boardSymbolView(state, board.symbols.get(fields.symbol), runs), boardTable(state, "Spec", [whole, ...boardRows(runs, fields)])];
  if (fields.bug) {
    const record = element("div", { className: "failures" }, element("ul", {}, boardBug(state, board.bugs.get(fields.bug))));
    return [record, element("h2", {}, "The runs in which some baseline has it"), boardTable(state, "Spec", boardRows(runs, fields))];
  }
  const wanted = (run) => !state.get("kind") || run.kind === state.get("kind");
  const symbols = fields.board ? [...new Set(runs.flatMap((run) => run.spec.subjects))].map((one) => board.symbols.get(one)) : [];
  const isBySymbol = symbols.length > 0 && state.get("by") === "symbol";
  const tab = (by) => Object.assign(boardLink(state, { ...fields, by }, `By ${by}`), { ariaCurrent: isBySymbol === (by === "symbol") ? "page" : null });
  const rows = isBySymbol ? symbols.map((one) => boardSymbolRow(one, one.runs.filter(wanted))) : [whole, ...boardRows(runs, fields)];
  return [symbols.length > 0 && element("nav", { ariaLabel: `Rows of ${name}` }, tab("spec"), tab("symbol")), boardTable(state, isBySymbol ? "Symbol" : fields.board ? "Spec" : "Family", rows)];
}

async function boardView(state) {
  await boardLoad();
  const { runs, fields, lacking } = boardSelection(state);
  if (lacking) return instead(lacking, await boardView(new URLSearchParams()));
  const column = board.columns.find((one) => one.name === state.get("on"));
  const name = [fields.symbol, fields.bug, fields.board, fields.case].filter(Boolean).join(" · ") || (column ? "Every spec" : "Scoreboard");
  const title = column ? `${name} on ${column.label}` : fields.symbol && !fields.board ? `Can I use ${name}?` : name;
  const spec = board.specs.find((one) => one.name === fields.board);
  const folders = fields.board.split("/").filter(Boolean).map((part, n, parts) => [part, { board: parts.slice(0, n + 1).join("/") }]);
  const above = [["Scoreboard", {}], ...folders, ...["symbol", "bug"].filter((key) => fields[key]).map((key) => [fields[key], { [key]: fields[key] }])];
  const content = element("div", { className: "board" },
    boardIsPartial(),
    title !== "Scoreboard" && element("p", {}, above.map(([words, to], n) => [n > 0 && " / ", boardLink(state, to, words)])),
    element("h1", {}, title),
    spec && element("p", {}, spec.title),
    spec?.subjects.map((symbol) => element("p", {}, "Other specs may have it too: ", boardLink(state, { symbol }, `can I use ${symbol}?`))),
    title === "Scoreboard" && element("p", {}, "How many runs pass on each backend, release and device that has a baseline. A bug in Keras's shared code is counted, but lowers no share. A cell leads to its failures. To see if you can use an op or a layer, search for it."),
    title === "Scoreboard" && HAS_RUN && element("p", { id: "run" }, "These are the stored baselines, and not the run that this report is of: ", link({ all: 1 }, outcome()), "."),
    element("div", { className: "filters" },
      !column && boardChooser(state, "show", "Baselines", "all", [0, 1, 2].flatMap((n) => board.columns.map((one) => boardTraits(one)[n]))),
      boardChooser(state, "kind", "Runs", "every kind", [...board.scored, ...board.unscored])),
    boardLegend(),
    !runs.length ? notice("It has no run of that kind.") : column ? boardFailuresView(state, column, runs, board.symbols.get(fields.symbol)) : boardOverview(state, runs, fields, name),
    element("p", {}, element("small", {}, `The records of the bugs are ${board.labelled}.`)));
  return { title, content };
}

// A word that names a backend, a release or a device chooses the columns, as in `Conv2D torch`.
async function boardSearch(typed, listedBugs) {
  await boardLoad();
  const state = new URLSearchParams();
  const traits = words(typed).filter((word) => board.columns.some((column) => boardTraits(column).map(plain).includes(word)));
  const columns = board.columns.filter((column) => traits.every((word) => boardTraits(column).map(plain).includes(word)));
  const query = words(typed).filter((word) => !traits.includes(word)).join(" ");
  const symbols = [...board.symbols.values()].filter((one) => one.runs.length && matches(query, one.names));
  const exact = symbols.filter((one) => one.names.some((name) => isExact(query, name))).slice(0, 3);
  const latest = columns.filter((column) => column === columns.find((one) => one.backend === column.backend && one.device === column.device));
  const answers = exact.map((symbol) => [element("h2", {}, boardLink(state, { symbol: symbol.name }, `Can I use ${symbol.name}?`)), boardAnswers(state, symbol, latest)]);

  const shown = new Set(columns.flatMap((column) => [...new Set(column.outcomes)].flatMap((outcome) => outcome?.bugs ?? [])));
  const texts = (bug) => [bug.name, bug.title, bug.severity, bug.silent && "silent", bug.isRegression && "regression", bug.since, ...bug.symbols];
  const bugs = [...board.bugs.values()].filter((bug) => shown.has(bug.name) && !listedBugs.has(bug.name) && matches(query, texts(bug)));
  const rank = (bug) => BOARD_SEVERITIES.indexOf(bug.severity) + (matches(query, [bug.name, bug.title]) ? 0 : 3);
  const found = new Set(board.specs.filter((spec) => matches(query, [`specs/${spec.name}.yaml`, spec.title])));
  const specs = [...boardGroups(board.runs.filter((run) => found.has(run.spec)), (run) => run.spec)];
  const table = (what, rows) => rows.length > 0 && columns.length > 0 && [
    element("h2", {}, `${what}s in the baselines (${rows.length > BOARD_ROWS ? `the first ${BOARD_ROWS} of ` : ""}${number(rows.length)})`),
    boardTable(state, what, rows.slice(0, BOARD_ROWS), columns),
  ];
  const rest = [
    bugs.length > 0 && [element("h2", {}, `Bugs in the baselines (${number(bugs.length)})`), element("div", { className: "failures" }, shortList(bugs.sort((a, b) => rank(a) - rank(b)).map((bug) => boardBug(state, bug))))],
    table("Symbol", symbols.filter((one) => !exact.includes(one)).map((one) => boardSymbolRow(one))),
    table("Spec", specs.map(([spec, runs]) => ({ name: spec.name, title: spec.title, runs, fields: { board: spec.name } }))),
  ];
  return {
    exact: exact.length > 0 && latest.length > 0 && element("section", { className: "board" }, boardIsPartial(), answers, boardLegend()),
    rest: rest.some(Boolean) && element("section", { className: "board" }, rest),
  };
}
