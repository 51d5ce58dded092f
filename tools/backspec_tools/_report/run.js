// The view of the whole run, which is also that of a search: its reds, known bugs, scores and specs.

const OPEN_REDS = 10;
const RED_SPECS = index.specs.filter((spec) => spec.groups.some((group) => tone(group.status) === "red"));
const HAS_RUN = index.specs.length + index.badSpecs.length > 0;
const HAS_REDS = RED_SPECS.length + index.badSpecs.length + index.notRun.length > 0;

function scoreCards() {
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
  const items = messages.map((message) => element("li", {}, element("pre", { className: "red" }, message)));
  return items.length > 0 && element("section", { className: "problems" }, element("h2", {}, title), shortList(items));
}

// One item for each spec and red status, with the cause of its first run.
function redsView(found, filters) {
  const reds = found.flatMap(({ spec, groups }) => [...Map.groupBy(groups, (group) => group.status)]
    .filter(([status]) => tone(status) === "red")
    .map(([status, own]) => ({ spec, status, own, first: own.find((group) => group.silent) ?? own[0] })));
  reds.sort((a, b) => gravity(a.status) - gravity(b.status) || !a.first.silent - !b.first.silent);
  const items = reds.map(({ spec, status, own, first }) => {
    const name = shortName(spec) + (first.case === "default" ? "" : ` ${first.case}`);
    const others = [...new Set(own.map((group) => LABELS[group.target]))].join(", ");
    return element("li", {},
      tag(status), " ", first.silent && [mark("silent"), " "],
      link({ spec: spec.name, case: first.case, mode: first.mode, ...filters.fields }, element("span", { className: "name" }, name), ` ${first.mode}`),
      ` on ${LABELS[first.target]}`,
      sum(own) > 1 && [" · ", link({ spec: spec.name, ...filters.fields, red: 1 }, `${number(sum(own))} such runs, on ${others}`)],
      element("div", {}, first.cause));
  });
  const runs = sum(reds.flatMap((red) => red.own));
  return items.length > 0 && element("section", { id: "reds" }, element("h2", {}, `Red runs (${number(runs)})`), shortList(items, OPEN_REDS));
}

// The specs that the search names exactly, and then the others, the nearest first.
function ranked(specs, query) {
  const tests = [
    (spec) => isExact(query, ownSymbol(spec)),
    (spec) => spec.symbols.some((symbol) => isExact(query, symbol)),
    (spec) => matches(query, [spec.name]),
    () => true,
  ];
  const ranks = Map.groupBy(specs, (spec) => tests.findIndex((test) => test(spec)));
  return { exact: ranks.get(0) ?? [], rest: [1, 2, 3].flatMap((rank) => ranks.get(rank) ?? []) };
}

// A group that is red or known is of one case. The others stand for any of the spec's cases.
function wantedGroups(spec, filters) {
  const rest = missing(words(filters.query), ownTexts(spec));
  const { true: usual = [], false: ofOneCase = [] } = Object.groupBy(spec.groups, (group) => !group.terms);
  return [
    ...filters.keep(ofOneCase, (group) => [group.case, ...group.terms], rest),
    ...filters.keep(usual, () => [], missing(rest, [...spec.symbols, ...spec.cases])),
  ];
}

function runContent(filters) {
  const found = index.specs.map((spec) => ({ spec, groups: wantedGroups(spec, filters) })).filter(({ groups }) => groups.length);
  const { exact, rest } = ranked(found.map(({ spec }) => spec), filters.query);
  const matching = (messages) => messages.filter((message) => matches(filters.query, [message]));
  const specs = (title, own) => own.length > 0 && [element("h2", {}, title), specsTable(own, filters)];
  const sections = [
    specs("Exact match", exact),
    problems("These specs have errors, and are left out of the scores", matching(index.badSpecs)),
    redsView(found, filters),
    problems("Some runs were not made, and count against the scores as not-run", matching(index.notRun)),
    causesView(filters),
    !filters.areOn && index.specs.length > 0 && [element("h2", {}, "Scores"), scoreCards()],
    specs(`${exact.length ? "Other specs" : "Specs"} (${number(rest.length)})`, rest),
  ].filter(Boolean);
  const statuses = [...new Set(found.flatMap(({ spec }) => spec.groups.map((group) => group.status)))];
  return {
    counted: `${number(found.length)} of ${plural(index.specs.length, "spec")}`,
    content: sections.length ? [found.length > 0 && legend(statuses), sections] : notice("Nothing in this run matches the search and the filters."),
  };
}

function outcome() {
  const runs = sum(RED_SPECS.flatMap((spec) => spec.groups).filter((group) => tone(group.status) === "red"));
  const said = [
    runs > 0 && `${plural(runs, "red run")} in ${plural(RED_SPECS.length, "spec")}`,
    index.badSpecs.length > 0 && `${plural(index.badSpecs.length, "spec")} with errors`,
  ];
  return said.filter(Boolean).join(", and ") || (HAS_REDS ? "Some runs were not made" : "Nothing in this run is red");
}

function runView(state) {
  const { query } = filtersOf(state);
  return {
    title: query ? `Search for ${query}` : "This run",
    content: [element(query ? "h2" : "h1", {}, query ? "In this run" : outcome()), filtered(state, { all: 1 }, runContent)],
  };
}
