"use strict";
// Three views, chosen by the address's fragment: the matrix, a spec, and one case in one mode.
// Text enters the document only through `element`, which never parses it.

const index = JSON.parse(document.getElementById("index").textContent);
const main = document.querySelector("main");

// By level of error: exact, three within the tolerance, and five beyond it.
const HEAT = ["#f2f4f6", "#e1edf8", "#c6def3", "#a3c9ec", "#fdd9a0", "#fbb06b", "#f07f4a", "#c93327", "#6b0f3a"];
const LEGEND = { 0: "exact", 2: "within tolerance", 4: "up to 10×", 5: "100×", 6: "10,000×", 7: "more", 8: "no finite ratio" };
const FILTERS = {
  red: ["red", (mode) => mode.counts.some((counts) => index.red.some((status) => counts[status]))],
  differs: ["differs", (mode) => mode.differs > 0],
  known: ["known bug", (mode) => mode.counts.some((counts) => counts.known)],
  silent: ["silent wrong answer", (mode) => mode.silent.some(Boolean)],
};

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) made.append(child);
  }
  return made;
}

const address = (fields) => `#${new URLSearchParams(fields)}`;
const link = (fields, ...children) => element("a", { href: address(fields) }, children);
const tone = (status) => (index.red.includes(status) ? "red" : status);
const tag = (status, words = status) => element("span", { className: `tag ${tone(status)}` }, words);
const worst = (statuses) => [...index.red, "known", "pass", "unsupported"].find((one) => statuses.includes(one));
const number = (count) => count.toLocaleString("en");
const shortName = (spec) => spec.name.replace(/\.ya?ml$/i, "");

function paint(target, level) {
  target.style.background = HEAT[level];
  target.style.color = level > 6 ? "#fff" : "#1c2127";
  return target;
}

function total(modes, target) {
  const counts = {};
  for (const mode of modes) {
    for (const [status, count] of Object.entries(mode.counts[target])) {
      counts[status] = (counts[status] ?? 0) + count;
    }
  }
  return counts;
}

// The matrix

function scoreboard() {
  const modes = index.specs.flatMap((spec) => Object.values(spec.modes));
  const cards = index.targets.map((target, n) => {
    const counts = Object.entries(total(modes, n)).sort((a, b) => b[1] - a[1]);
    const judged = counts.filter(([status]) => status !== "unsupported");
    const all = judged.reduce((sum, [, count]) => sum + count, 0);
    const passed = Object.fromEntries(counts).pass ?? 0;
    const bar = judged.map(([status, count]) => {
      const part = element("span", { className: tone(status) });
      part.style.flexGrow = count;
      return part;
    });
    // Rounded down, so that 100% means all.
    const score = all ? `${(Math.floor((passed / all) * 1000) / 10).toFixed(1)}%` : "–";
    return element("div", { className: "card" },
      element("h3", {}, target.label),
      element("b", {}, score),
      element("span", { className: "dim" }, `of ${number(all)} runs hold`),
      element("div", { className: "bar" }, bar),
      element("div", {}, counts.map(([status, count]) => `${number(count)}\u00a0${status}`).join(" · ")),
      element("small", {}, target.versions.join("; ")));
  });
  return element("section", { className: "cards" }, cards);
}

function matrixRow(spec, modes, mode) {
  const there = { spec: spec.name, ...(mode && { only: mode }) };
  const cells = index.targets.map((_, n) => {
    const counts = total(modes, n);
    const status = worst(Object.keys(counts));
    const isSilent = modes.some((one) => one.silent[n]);
    const words = `${counts[status]} ${status}${isSilent ? ", silent" : ""}`;
    const title = Object.entries(counts).map(([name, count]) => `${count} ${name}`).join(", ");
    return element("td", { className: tone(status), title }, link(there, words));
  });
  const name = element("td", { title: spec.title },
    link(there, element("span", { className: "name" }, shortName(spec))), " ",
    modes.some((one) => one.differs) && [tag("unsupported", "differs"), " "],
    element("span", { className: "dim" }, spec.title));
  return element("tr", {}, name, cells);
}

function table(first, rows) {
  const head = [first, ...index.targets.map((target) => target.label)].map((words) => element("th", {}, words));
  return element("table", { className: "matrix" }, element("thead", {}, element("tr", {}, head)), rows);
}

function matrixView(state) {
  const search = element("input", { type: "search", id: "search", placeholder: "Search symbols and titles", ariaLabel: "Search", value: state.get("q") ?? "" });
  const used = index.modes.filter((name) => index.specs.some((spec) => name in spec.modes));
  const choices = used.map((name) => element("option", { value: name, selected: name === state.get("mode") }, name));
  const mode = element("select", { id: "mode", ariaLabel: "Mode" }, element("option", { value: "" }, "every mode"), choices);
  const boxes = Object.keys(FILTERS).map((id) => element("input", { type: "checkbox", id, checked: state.has(id) }));
  const count = element("span", { className: "dim", id: "count", role: "status" });
  const body = element("tbody");

  function refresh() {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const checked = boxes.filter((box) => box.checked).map((box) => box.id);
    const rows = [];
    for (const spec of index.specs) {
      const modes = Object.entries(spec.modes).filter(([name]) => !mode.value || name === mode.value).map(([, one]) => one);
      const text = [spec.name, spec.name.replaceAll("/", "."), spec.title, ...spec.symbols].join(" ").toLowerCase();
      if (words.every((word) => text.includes(word)) && modes.some((one) => checked.every((id) => FILTERS[id][1](one)))) {
        rows.push(matrixRow(spec, modes, mode.value));
      }
    }
    body.replaceChildren(...rows);
    count.textContent = `${number(rows.length)} of ${number(index.specs.length)} specs`;
    return [["q", search.value], ["mode", mode.value], ...checked.map((id) => [id, "1"])].filter(([, value]) => value);
  }

  refresh();
  const labels = boxes.map((box) => element("label", {}, box, " ", FILTERS[box.id][0]));
  // The filters go into the address, so that Back and a shared link bring them along.
  const oninput = () => history.replaceState(null, "", address(refresh()));
  return [
    index.problems.map((problem) => element("pre", { className: "red" }, problem)),
    scoreboard(),
    element("div", { className: "filters", oninput }, search, mode, labels, count),
    table("Symbol or bug", body),
  ];
}

// A spec

async function unpack(position) {
  const bytes = Uint8Array.from(atob(document.getElementById(`spec${position}`).textContent), (c) => c.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

function heading(spec, details) {
  const issues = details.issues.filter((url) => /^https?:\/\//.test(url));
  return [
    element("p", {}, spec.title),
    issues.map((href) => element("p", {}, element("a", { href, rel: "noreferrer" }, href))),
  ];
}

function specView(spec, details, only) {
  const rows = details.cases.flatMap((one) => one.runs.filter((run) => !only || run.mode === only).map((run) => {
    const there = { spec: spec.name, case: one.name, mode: run.mode };
    const cells = run.sides.map((side) =>
      element("td", { className: tone(side.status) }, link(there, side.status, side.silent && ", silent")));
    const note = !["same", "skipped"].includes(run.diff) && [" ", tag(run.diff === "explained" ? "unsupported" : "fail", `diff: ${run.diff}`)];
    return element("tr", {}, element("td", { title: one.name }, link(there, element("span", { className: "name" }, one.name), ` ${run.mode}`), note), cells);
  }));
  return [
    element("h1", {}, shortName(spec)),
    heading(spec, details),
    only && element("p", {}, `Only ${only}. `, link({ spec: spec.name }, "Show every mode")),
    table("Case and mode", element("tbody", {}, rows)),
  ];
}

// A case

function heatMap(rows) {
  const [width, height] = [rows[0].length, rows.length];
  const canvas = element("canvas", { width, height, role: "img", ariaLabel: "Heat map of the error" });
  const pen = canvas.getContext("2d");
  rows.forEach((row, y) => [...row].forEach((level, x) => {
    pen.fillStyle = HEAT[level];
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
  const expected = panel.expected !== null && element("div", {}, element("h3", {}, "expected"), element("small", {}, "by the contract"), values(grids[panel.expected]));
  const columns = panel.columns.map((column, n) => element("div", {},
    element("h3", {}, index.targets[n].label, " ", tag(run.sides[n].status)),
    element("small", {}, column?.type ?? "none"),
    column && "grid" in column && values(grids[column.grid]),
    column?.gap?.map((line) => element("small", {}, line))));
  const note = panel.against && element("small", {}, ` (the contract gives no values, so errors are against ${panel.against})`);
  return [element("h2", {}, panel.label, note), element("div", { className: "sides" }, expected, columns)];
}

function caseView(spec, details, one, mode) {
  const run = one.runs.find((each) => each.mode === mode) ?? one.runs[0];
  const tabs = one.runs.map((each) => Object.assign(link({ spec: spec.name, case: one.name, mode: each.mode }, each.mode), {
    className: tone(worst(each.sides.map((side) => side.status))),
    ariaCurrent: each === run ? "page" : null,
  }));
  const inputs = one.inputs.map((input) => element("div", {},
    element("h3", {}, input.label), values(details.grids[input.grid]), input.mask && element("small", {}, `mask ${input.mask}`)));
  const notes = run.sides.map((side, n) => [
    side.raised && !side.message && element("p", {}, `${index.targets[n].label} raised ${side.raised}`),
    side.design && element("p", {}, `${index.targets[n].label} differs by design: ${side.design}`),
    side.message && element("pre", { className: tone(side.status) }, side.message),
  ]);
  const legend = Object.entries(LEGEND).map(([level, words]) => paint(element("span", {}, words), level));
  const hasHeat = run.panels.some((panel) => panel.columns.some((column) => details.grids[column?.grid]?.map));
  return [
    element("h1", {}, link({ spec: spec.name }, shortName(spec)), one.name !== "default" && ` ${one.name}`),
    heading(spec, details),
    element("pre", { id: "call" }, one.code),
    element("small", {}, `${spec.path}:${one.line}`),
    element("nav", { ariaLabel: "Modes" }, tabs),
    index.targets.length > 1 && element("p", {}, `In ${run.mode}, ${run.headline}.`),
    run.panels.map((panel) => panelView(panel, run, details.grids)),
    hasHeat && element("p", { className: "legend" }, "Error, in tolerances: ", legend),
    notes,
    inputs.length > 0 && [element("h2", {}, "inputs"), element("div", { className: "sides" }, inputs)],
  ];
}

async function view(state) {
  if (!state.has("spec")) return matrixView(state);
  const position = index.specs.findIndex((spec) => spec.name === state.get("spec"));
  if (position < 0) return element("p", {}, `This report has no spec ${state.get("spec")}.`);
  const [spec, details] = [index.specs[position], await unpack(position)];
  const one = details.cases.find((each) => each.name === state.get("case"));
  return one ? caseView(spec, details, one, state.get("mode")) : specView(spec, details, state.get("only"));
}

async function show() {
  const fragment = location.hash;
  const content = await view(new URLSearchParams(fragment.slice(1)));
  if (fragment !== location.hash) return; // The reader has moved on.
  main.replaceChildren(element("div", {}, content));
  main.dataset.shows = fragment;
  scrollTo(0, 0);
}

addEventListener("hashchange", show);
show();
