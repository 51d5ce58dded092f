// The view of one case in one mode.

const dark = matchMedia("(prefers-color-scheme: dark)");
// By level of error: exact, three within the tolerance, and five beyond it. The worse an error is,
// the more it stands out from the page.
const LIGHT_HEAT = ["#f2f4f6", "#e1edf8", "#d3e5f5", "#c2dbf2", "#fdc97f", "#fbab63", "#f07f4a", "#c93327", "#6b0f3a"];
const DARK_HEAT = ["#1e2329", "#1c2b3a", "#1d3449", "#1f3e5a", "#9c3524", "#c24a1c", "#ef7d2a", "#ffb347", "#ffee99"];
const LEGEND = { 0: "exact", 2: "within tolerance", 4: "up to 10×", 5: "100×", 6: "10,000×", 7: "more", 8: "no finite ratio" };

const heatColour = (level) => (dark.matches ? DARK_HEAT : LIGHT_HEAT)[level];

function paint(target, level) {
  target.style.background = heatColour(level);
  target.style.color = (dark.matches ? level < 6 : level > 6) ? "#fff" : "#1c2127";
  return target;
}

function heatMap(rows) {
  const [width, height] = [rows[0].length, rows.length];
  const canvas = element("canvas", { width, height, role: "img", ariaLabel: "Heat map of the error" });
  const pen = canvas.getContext("2d");
  rows.forEach((row, y) => [...row].forEach((level, x) => {
    pen.fillStyle = heatColour(level);
    pen.fillRect(x, y, 1, 1);
  }));
  const scale = Math.max(3, Math.min(14, Math.floor(200 / Math.max(width, height))));
  Object.assign(canvas.style, { width: `${width * scale}px`, height: `${height * scale}px` });
  return canvas;
}

function values(grid) {
  if (!grid.cells.length) return element("small", {}, "no elements");
  const head = element("tr", {}, element("th"), grid.cells[0].map((_, x) => element("th", {}, grid.left + x)));
  const rows = grid.cells.map((row, y) => element("tr", {}, element("th", {}, grid.rows[y]), row.map((cell, x) => {
    const made = element("td", {}, cell);
    return Number(grid.levels?.[y][x]) ? paint(made, grid.levels[y][x]) : made;
  })));
  return [
    element("table", { className: "grid" }, head, rows),
    grid.hidden > 0 && element("small", {}, `and ${number(grid.hidden)} more`),
    grid.map && heatMap(grid.map),
  ];
}

function panelView(panel, run, grids) {
  const column = (title, one) => element("div", {},
    element("h3", {}, title),
    element("small", {}, one.type),
    grids[one.grid] && values(grids[one.grid]),
    one.gap?.map((line) => element("small", {}, line)));
  const expected = panel.expected.map((one) => column(one.title, one));
  const columns = panel.columns.map((one, n) => column([index.targets[n].label, " ", tag(run.sides[n].status)], one));
  const note = panel.against && element("small", {}, ` (the contract gives no values, so errors are against ${panel.against})`);
  return [element("h2", {}, panel.label, note), element("div", { className: "sides" }, expected, columns)];
}

function givenView(title, given, grids) {
  const columns = given.map((one) => element("div", {}, element("h3", {}, one.label), values(grids[one.grid])));
  return given.length > 0 && [element("h2", {}, title), element("div", { className: "sides", id: title }, columns)];
}

function notesView(run) {
  const notes = new Set(run.sides.flatMap((side) => side.notes));
  return [...notes].map((note) => {
    const labels = index.targets.filter((_, n) => run.sides[n].notes.includes(note)).map((target) => target.label);
    return element("p", { className: "note" }, element("span", { className: "dim" }, `${labels.join(", ")}: `), note);
  });
}

function messageView(side) {
  const exceptions = side.exceptions.map(({ frame, whole }) => element("details", { className: "exception" },
    element("summary", {}, `${LABELS[side.target]}: the whole exception`, frame && [", raised at ", element("code", {}, frame)]),
    element("pre", {}, whole)));
  return [element("pre", {}, side.message), exceptions];
}

function bugView({ name, because }, cause) {
  const title = CAUSES.find((one) => one.name === name)?.title;
  return element("p", {}, "Known bug", name && [" ", link({ q: name }, element("code", {}, name))], (title || because !== cause) && ": ",
    title && [element("b", {}, title), element("br")], because !== cause && because);
}

// Why each side does not pass. Those that the filters ask for come first, and then the gravest.
function causeView(run, filters) {
  const wanted = filters.keep(run.sides, null, []);
  const sides = run.sides.filter((side) => side.message)
    .sort((a, b) => wanted.includes(b) - wanted.includes(a) || gravity(a.status) - gravity(b.status));
  const alike = Map.groupBy(sides, (side) => JSON.stringify([side.status, side.silent, side.cause, side.bugs]));
  const named = (own) => [tag(own[0].status), " ", own[0].silent && [mark("silent"), " "], own.map((side) => LABELS[side.target]).join(", ")];
  const boxes = [...alike.values()].map((own, n) => {
    const [{ status, cause, bugs }] = own;
    return element("div", { className: `cause ${tone(status)}` },
      element("p", {}, named(own), ": ", element("b", {}, cause || MEANINGS[status])),
      bugs.map((bug) => bugView(bug, cause)),
      folded("The whole message, and commands that show it", own.map(messageView), n === 0 && tone(status) === "red"));
  });
  const passing = run.sides.filter((side) => !side.message);
  return element("section", { id: "cause" }, boxes, passing.length > 0 && element("div", { className: "cause pass" }, element("p", {}, named(passing))));
}

function caseView(spec, details, one, run, filters) {
  const tabs = one.runs.map((each) => {
    const status = worst(filters.targets.map((n) => each.sides[n].status));
    const way = link({ spec: spec.name, case: one.name, mode: each.mode, ...filters.fields }, each.mode, " ", element("small", {}, status));
    return Object.assign(way, { className: tone(status), ariaCurrent: each === run ? "page" : null });
  });
  const scale = Object.entries(LEGEND).map(([level, words]) => paint(element("span", {}, words), level));
  const hasHeat = run.panels.some((panel) => panel.columns.some((column) => details.grids[column?.grid]?.map));
  const isWrong = (panel) => panel.columns.some((column) => column.gap);
  const name = one.name === "default" ? "" : ` ${one.name}`;
  return {
    title: `${shortName(spec)}${name} in ${run.mode}`,
    content: [
      element("h1", {}, link({ spec: spec.name, ...filters.fields }, shortName(spec)), name),
      element("nav", { ariaLabel: "Modes" }, tabs),
      causeView(run, filters),
      legend(one.runs.flatMap((each) => each.sides.map((side) => side.status))),
      element("h2", {}, "What the spec asks"),
      heading(spec, details),
      element("pre", { id: "call" }, one.code),
      element("small", {}, `${spec.path}:${one.line}`),
      index.targets.length > 1 && element("p", { id: "headline" }, run.headline),
      run.panels.toSorted((a, b) => isWrong(b) - isWrong(a)).map((panel) => panelView(panel, run, details.grids)),
      hasHeat && element("p", { className: "legend" }, "Error, in tolerances: ", scale),
      notesView(run),
      givenView("inputs", one.inputs, details.grids),
      givenView("weights", one.weights, details.grids),
      details.python.length > 0 && folded("The spec's Python", details.python.map((source) => element("pre", {}, source))),
    ],
  };
}
