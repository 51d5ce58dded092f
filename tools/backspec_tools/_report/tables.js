// The tables: a row for each spec, and on a spec's page a row for each case and mode.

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

function countsCell(groups, target) {
  const byStatus = Map.groupBy(groups.filter((group) => group.target === target), (group) => group.status);
  const statuses = GRAVEST_FIRST.filter((status) => byStatus.has(status));
  const counted = (status) => {
    const silent = sum(byStatus.get(status).filter((group) => group.silent));
    return `${number(sum(byStatus.get(status)))} ${status}${silent ? `, ${number(silent)} silent` : ""}`;
  };
  const shown = statuses.filter((status, n) => n === 0 || !["pass", "unsupported"].includes(status));
  return statusCell(target, statuses[0], shown.map(counted).join("; "), statuses.map(counted).join("; "));
}

function specsTable(specs, filters) {
  const rows = specs.map((spec) => {
    const groups = spec.groups.filter((group) => filters.targets.includes(group.target) && (!filters.mode || group.mode === filters.mode));
    const name = element("td", { title: spec.title },
      link({ spec: spec.name, ...filters.fields }, element("span", { className: "name" }, shortName(spec))), " ",
      groups.some((group) => group.differs) && [mark("backends differ"), " "],
      element("span", { className: "dim" }, spec.title));
    return tableRow(name, filters.targets.map((n) => countsCell(groups, n)));
  });
  return table(filters.query ? "Spec, with all its cases" : "Spec", filters.targets, element("tbody", {}, rows));
}

const ownSymbol = (spec) => shortName(spec).replaceAll("/", ".");
const ownTexts = (spec) => [spec.path, spec.name, spec.title, ownSymbol(spec)];

function runsTable(spec, runs, filters) {
  const rows = runs.map(({ one, run, gravest }) => {
    const way = link({ spec: spec.name, case: one.name, mode: run.mode, ...filters.fields }, element("span", { className: "name" }, one.name), ` ${run.mode}`);
    const sides = filters.targets.map((n) => run.sides[n]);
    const why = gravest.status !== "unsupported" && (gravest.bugs?.[0]?.name || gravest.cause);
    const first = element("td", { title: why || one.name }, way, " ",
      sides.some((side) => side.differs) && mark("backends differ"), why && element("div", { className: "dim" }, why));
    return tableRow(first, sides.map((side) => statusCell(side.target, side.status, side.status + (side.silent ? ", silent" : ""), MEANINGS[side.status])));
  });
  return table("Case and mode", filters.targets, element("tbody", {}, rows));
}

function specView(spec, details, state) {
  const all = details.cases.flatMap((one) => one.runs.map((run) => ({ one, run })));
  const byGravity = (a, b) => gravity(a.status) - gravity(b.status);

  function draw(filters) {
    const runs = all.map(({ one, run }) => {
      const texts = (side) => [...ownTexts(spec), one.name, ...one.symbols, ...(side.bugs ?? []).map((bug) => bug.name)];
      return { one, run, gravest: filters.keep(run.sides, texts).sort(byGravity)[0] };
    }).filter((row) => row.gravest).sort((a, b) => byGravity(a.gravest, b.gravest));
    return {
      counted: `${number(runs.length)} of ${plural(all.length, "row")}${filters.query && ` for “${filters.query}”`}`,
      content: runs.length
        ? [legend(spec.groups.map((group) => group.status)), runsTable(spec, runs, filters)]
        : notice("No case of this spec matches the search and the filters."),
    };
  }

  const { mode } = filtersOf(state);
  return {
    title: shortName(spec) + (mode ? `, only ${mode}` : ""),
    content: [element("h1", {}, shortName(spec)), heading(spec, details), filtered(state, { spec: spec.name }, draw)],
  };
}
