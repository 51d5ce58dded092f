// Counts for the scoreboard, from what board.py wrote. A "column" is a baseline. A "run" is one case
// in one mode, and each column has an outcome for it, or null if that baseline did not observe it.

let board = null;

async function boardLoad() {
  if (board) return;
  const data = await unpack("board");
  const runs = data.specs.flatMap((spec) => spec.cases.flatMap((one) => one.runs.map(([mode, kind]) => ({ spec, one, mode, kind }))));
  runs.forEach((run, at) => Object.assign(run, { at, isScored: data.scored.includes(run.kind) }));
  const symbols = new Map(data.symbols.map((names) => [names[0], { name: names[0], names, runs: [] }]));
  for (const run of runs) {
    for (const name of new Set([...run.spec.subjects, ...run.one.symbols])) symbols.get(name).runs.push(run);
  }
  for (const column of data.columns) {
    column.outcomes = column.outcomes.map((n) => data.outcomes[n]);
    column.label = `${column.backend} ${column.device}, Keras ${column.release}`;
  }
  board = { ...data, runs, symbols, bugs: new Map(data.bugs.map((bug) => [bug.name, bug])) };
}

function boardGroups(items, keys) {
  const groups = new Map();
  for (const item of items) {
    for (const key of [keys(item)].flat()) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key).push(item);
    }
  }
  return groups;
}

// As `score` counts: an unsupported run is in the total, and one that Keras's shared code fails is not.
function boardShare(column, runs) {
  const counts = { pass: 0, fail: 0, shared: 0, unsupported: 0, unobserved: 0, others: 0 };
  for (const run of runs) counts[column.outcomes[run.at]?.standing ?? "unobserved"] += 1;
  const total = counts.pass + counts.fail + counts.unsupported;
  // Rounded down, so that 100% means all.
  return { ...counts, total, percent: `${(Math.floor((counts.pass * 1000) / total) / 10).toFixed(1)}%` };
}

const BOARD_SEVERITIES = ["serious", "edge", "minor"];

// Each has a `bug`, or else only what the failure `says`, and its `runs`. The worst come first.
function boardFailures(column, runs) {
  const causes = (run) => (column.outcomes[run.at]?.bugs ?? []).map((name) => board.bugs.get(name) ?? column.outcomes[run.at].says);
  const found = [...boardGroups(runs, causes)].map(([cause, own]) => (cause.name ? { bug: cause, runs: own } : { says: cause, runs: own }));
  const rank = ({ bug }) => (bug ? BOARD_SEVERITIES.indexOf(bug.severity) * 2 + !bug.silent : 9);
  return found.sort((a, b) => rank(a) - rank(b) || b.runs.length - a.runs.length);
}

const boardUntriaged = (failures) => new Set(failures.flatMap((one) => (one.bug ? [] : one.runs))).size;

function boardLacks(column, runs) {
  const reason = (run) => (column.outcomes[run.at]?.standing === "unsupported" && !column.outcomes[run.at].bugs.length ? column.outcomes[run.at].says : []);
  const said = (why, own) => why.replace("such mode", () => `${[...new Set(own.map((run) => run.mode))].join(" or ")} mode`);
  return [...boardGroups(runs, reason)].map(([why, own]) => ({ why: said(why, own), runs: own })).sort((a, b) => b.runs.length - a.runs.length);
}

// Half of the training specs have a Dense layer, and their bugs say little about that layer.
function boardIsAbout(symbol, { bug, runs }) {
  const named = bug ? [bug.title, ...bug.place].join(" ").split(/\W+/) : [];
  const isAlone = (run) => run.spec.subjects.includes(symbol.name) || run.one.symbols.length === 1;
  return runs.some(isAlone) || symbol.names.some((name) => named.includes(name.split(".").at(-1)));
}

// "Can I use it there?"
function boardAnswer(column, symbol) {
  const runs = symbol.runs.filter((run) => column.outcomes[run.at]?.standing !== "others");
  const observed = runs.filter((run) => column.outcomes[run.at]);
  if (!observed.length) return { tone: "", word: "Not known", why: "This baseline has observed no case of it." };
  // A backend that lacks the function may still infer its shapes, and refuse bad calls.
  const computing = runs.filter((run) => run.isScored && run.kind !== "shapes");
  const { pass, fail, shared, unsupported } = boardShare(column, computing.length ? computing : runs);
  const eager = boardShare(column, runs.filter((run) => run.kind === "eager"));
  const failures = boardFailures(column, observed);
  const own = failures.filter((one) => boardIsAbout(symbol, one));
  const bugs = own.map((one) => one.bug).filter(Boolean);
  const [serious, silent] = [bugs.filter((bug) => bug.severity === "serious"), bugs.filter((bug) => bug.silent)];
  const untriaged = boardUntriaged(own);
  const [lack] = boardLacks(column, observed);
  const all = boardShare(column, observed);
  const why = [
    `${number(all.pass)} of ${plural(observed.length, "run")} pass`,
    bugs.length && `${plural(bugs.length, "bug")} (${serious.length} serious, ${silent.length} silently wrong)`,
    untriaged && `${plural(untriaged, "failure")} untriaged`,
    failures.length > own.length && `${plural(failures.length - own.length, "other problem")} in cases that call more than it`,
    lack && `${number(all.unsupported)} unsupported (${lack.why}${lack.runs.length < all.unsupported ? ", and more" : ""})`,
    observed.length < runs.length && `${number(runs.length - observed.length)} not run`,
  ].filter(Boolean).join(" · ");
  const answers = [
    [!(pass + fail + shared + unsupported), "", "Not known"],
    [!pass, "few", "No"],
    [fail + shared > pass || eager.unsupported > eager.pass, "few", "Mostly not"],
    [serious.length, "some", "With care"],
    [untriaged, "some", untriaged * 10 > observed.length ? "Partly" : "Mostly"],
    [own.length, "most", "Yes, except edge cases"],
    [boardLacks(column, observed.filter((run) => run.kind !== "moving")).length, "most", "Yes, where supported"],
    [true, failures.length || lack ? "most" : "all", "Yes"],
  ];
  const [, tone, word] = answers.find(([fits]) => fits);
  const isPart = tone && tone !== "few" && observed.length < runs.length;
  return { tone: isPart ? `${tone} part` : tone, word: word === "Yes" && isPart ? "Yes, as far as it was run" : word, why };
}
