// The views that are tables: the matrix of all specs, and one spec's cases.
// A "cell" is what the index says of one spec in one mode on one target.

const FILTERS = {
  red: ["red", (cell) => index.red.some((status) => cell.counts[status])],
  differs: ["differs", (cell) => cell.differs > 0],
  known: ["known bug", (cell) => cell.counts.known],
  silent: ["silent wrong answer", (cell) => Object.keys(cell.silent).length],
};
const EVERY_TARGET = index.targets.map((_, n) => n);

function total(modes, target, field = "counts") {
  const counts = {};
  for (const cells of modes) {
    for (const [status, count] of Object.entries(cells[target][field])) {
      counts[status] = (counts[status] ?? 0) + count;
    }
  }
  return counts;
}

function table(first, targets, body) {
  const head = [first, ...targets.map((n) => index.targets[n].label)].map((words) => element("th", {}, words));
  return element("table", { className: "matrix" }, element("thead", {}, element("tr", {}, head)), body);
}

// A row has one link, so that it is one stop for the keyboard. A click anywhere in it follows that.
function tableRow(first, cells) {
  const row = element("tr", {}, first, cells);
  row.onclick = (event) => {
    if (event.target.closest("a") || !getSelection().isCollapsed) return;
    const way = row.querySelector("a");
    way.focus({ preventScroll: true });
    way.click();
  };
  return row;
}

function statusCell(target, status, words, title = "") {
  const made = element("td", { className: tone(status), title }, words);
  made.dataset.target = index.targets[target].label; // A narrow page has no header to say it.
  return made;
}

function scoreboard() {
  const listed = (counts) => counts.map(([status, count]) => `${number(count)}\u00a0${status}`).join(" · ");
  const cards = index.targets.map((target) => {
    const counts = Object.entries(target.counts).sort((a, b) => b[1] - a[1]);
    const ofDiff = Object.entries(target.ofDiff);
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
      element("div", {}, listed(counts)),
      ofDiff.length > 0 && element("div", {}, `Seen only by the diff: ${listed(ofDiff)}`),
      element("small", {}, target.versions.join("; ")));
  });
  return element("section", { className: "cards" }, cards);
}

function problems(title, messages) {
  return messages.length > 0 && element("section", { className: "problems" },
    element("h2", {}, title), messages.map((message) => element("pre", { className: "red" }, message)));
}

function countsCell(modes, target) {
  const [counts, silent] = [total(modes, target), total(modes, target, "silent")];
  const first = worst(Object.keys(counts));
  const shown = GRAVEST_FIRST.filter((status) =>
    counts[status] && (status === first || silent[status] || !["pass", "unsupported"].includes(status)));
  const words = shown.map((status) => `${counts[status]} ${status}${silent[status] ? `, ${silent[status]} silent` : ""}`);
  const title = Object.entries(counts).map(([name, count]) => `${count} ${name}`).join(", ");
  return statusCell(target, first, words.join("; "), title);
}

function matrixRow(spec, modes, mode, targets) {
  const name = element("td", { title: spec.title },
    link({ spec: spec.name, ...(mode && { only: mode }) }, element("span", { className: "name" }, shortName(spec))), " ",
    modes.some((cells) => targets.some((n) => cells[n].differs)) && [tag("unsupported", "differs"), " "],
    element("span", { className: "dim" }, spec.title));
  return tableRow(name, targets.map((n) => countsCell(modes, n)));
}

function matches(spec, query) {
  const symbols = [shortName(spec).replaceAll("/", "."), ...spec.symbols].map((name) => `keras.${name}`);
  const text = [spec.path, spec.name, spec.title, ...symbols, ...spec.cases].join(" ").toLowerCase();
  return query.toLowerCase().split(/\s+/).every((typed) => {
    // As pasted from a message or from code: `./specs/ops/sort.yaml:12` or `ops.sort()`.
    const word = typed.replace(/^\.\/|:\d+:?$|\(\)$/g, "");
    return text.includes(word) || word.endsWith(`/${spec.name.toLowerCase()}`);
  });
}

function chooser(id, names, state) {
  const choices = names.map((name) => element("option", { value: name, selected: name === state.get(id) }, name));
  const isUnknown = state.get(id) && !names.includes(state.get(id));
  return [
    element("select", { id, ariaLabel: id }, element("option", { value: "" }, `every ${id}`), choices),
    isUnknown && notice(`This report has no ${id} ${state.get(id)}, so it shows every ${id}.`),
  ];
}

function matrixView(state) {
  const search = element("input", { type: "search", id: "search", placeholder: "Symbol, bug, release, title, case or path", ariaLabel: "Search", value: state.get("q") ?? "" });
  const [mode, noMode] = chooser("mode", index.modes.filter((name) => index.specs.some((spec) => name in spec.modes)), state);
  const [backend, noBackend] = chooser("backend", index.targets.map((target) => target.label), state);
  const boxes = Object.keys(FILTERS).map((id) => element("input", { type: "checkbox", id, checked: state.has(id) }));
  const count = element("span", { className: "dim", id: "count", role: "status" });
  const found = element("div");

  function refresh() {
    const checked = boxes.filter((box) => box.checked).map((box) => box.id);
    const targets = EVERY_TARGET.filter((n) => !backend.value || index.targets[n].label === backend.value);
    const passesFilters = (cells) => checked.every((id) => targets.some((n) => FILTERS[id][1](cells[n])));
    const rows = [];
    for (const spec of index.specs) {
      const modes = Object.entries(spec.modes).filter(([name]) => !mode.value || name === mode.value).map(([, cells]) => cells);
      if (matches(spec, search.value) && modes.some(passesFilters)) rows.push(matrixRow(spec, modes, mode.value, targets));
    }
    found.replaceChildren(foundCauses(search.value) || "", table("Symbol or bug", targets, element("tbody", {}, rows)));
    count.textContent = `${number(rows.length)} of ${number(index.specs.length)} specs`;
    const fields = [["q", search.value], ["mode", mode.value], ["backend", backend.value], ...checked.map((id) => [id, "1"])];
    return fields.filter(([, value]) => value);
  }

  refresh();
  const labels = boxes.map((box) => element("label", {}, box, " ", FILTERS[box.id][0]));
  // The filters go into the address, so that Back and a shared link bring them along.
  const oninput = () => history.replaceState(history.state, "", address(refresh()));
  return {
    title: "All specs",
    content: [
      noMode,
      noBackend,
      problems("These specs have errors, and are left out of the scores", index.badSpecs),
      problems("Some runs were not made, and count against the scores as not-run", index.notRun),
      causesView(),
      scoreboard(),
      element("div", { className: "filters", oninput }, search, mode, backend, labels, count),
      found,
    ],
  };
}

function specView(spec, details, only) {
  const rows = details.cases.flatMap((one) => one.runs.filter((run) => !only || run.mode === only).map((run) => {
    const way = link({ spec: spec.name, case: one.name, mode: run.mode }, element("span", { className: "name" }, one.name), ` ${run.mode}`);
    const note = run.differs && tag("unsupported", "differs");
    const cells = run.sides.map((side, n) => statusCell(n, side.status, side.status + (side.silent ? ", silent" : "")));
    return tableRow(element("td", { title: one.name }, way, " ", note), cells);
  }));
  return {
    title: shortName(spec) + (only ? `, only ${only}` : ""),
    content: [
      element("h1", {}, shortName(spec)),
      heading(spec, details),
      only && element("p", {}, `Only ${only}. `, link({ spec: spec.name }, "Show every mode")),
      table("Case and mode", EVERY_TARGET, element("tbody", {}, rows)),
    ],
  };
}
