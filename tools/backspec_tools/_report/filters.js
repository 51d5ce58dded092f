// The filters and the search, which follow the reader from view to view in the address.
// They ask about "sides": a side is one run on one target, or a group of runs that are alike.
// It has a `mode`, a `target`, a `status`, and may be `silent` or have `differs`.

const BOXES = { red: "red", known: "known bug", silent: "silent wrong answer", differs: "backends differ" };
const LABELS = index.targets.map((target) => target.label);
const MODES = index.modes.filter((name) => index.specs.some((spec) => spec.groups.some((group) => group.mode === name)));

function filtersOf(state) {
  // On a case's page, `mode` is the one that is shown.
  const asked = { mode: state.get("only") ?? (state.has("case") ? null : state.get("mode")), backend: state.get("backend") };
  const [mode, backend] = [MODES.find((one) => one === asked.mode), LABELS.find((one) => one === asked.backend)];
  const [query, checked] = [(state.get("q") ?? "").trim(), Object.keys(BOXES).filter((id) => state.has(id))];
  const typed = words(query);
  const tones = checked.filter((id) => id === "red" || id === "known");
  const marks = checked.filter((id) => !tones.includes(id));
  const fields = [["q", query], ["only", mode], ["backend", backend], ...checked.map((id) => [id, "1"])].filter(([, value]) => value);
  const targets = LABELS.map((_, n) => n).filter((n) => !backend || LABELS[n] === backend);
  const passes = (side) => (!mode || side.mode === mode) && targets.includes(side.target)
    && (!tones.length || tones.includes(tone(side.status))) && marks.every((id) => side[id]);
  // A word of the search may also be the name of a side's backend, device, mode or status.
  const isNamed = (side, word) => [side.mode, side.status, LABELS[side.target], ...LABELS[side.target].split("/")].some((name) => plain(name) === word);
  return {
    query, mode, backend, checked, targets,
    fields: Object.fromEntries(fields),
    areOn: fields.length > 0,
    unknown: Object.entries(asked).filter(([kind, name]) => name && !{ mode, backend }[kind]),
    // The sides that are wanted. `textsOf` gives what the search may find each by.
    keep: (sides, textsOf, wanted = typed) => sides.filter((side) =>
      passes(side) && (!wanted.length || missing(wanted, textsOf(side)).every((word) => isNamed(side, word)))),
  };
}

function chooser(id, names, chosen) {
  const choices = names.map((name) => element("option", { value: name, selected: name === chosen }, name));
  return element("select", { id, ariaLabel: id }, element("option", { value: "" }, `every ${id}`), choices);
}

// The bar of filters, above what `draw` makes of them. `home` has the view's address without any.
function filtered(state, home, draw) {
  const first = filtersOf(state);
  const [mode, backend] = [chooser("mode", MODES, first.mode), chooser("backend", LABELS, first.backend)];
  const boxes = Object.keys(BOXES).map((id) => element("input", { type: "checkbox", id, checked: first.checked.includes(id) }));
  const count = element("span", { className: "dim", id: "count", role: "status" });
  const [clear, found] = [link(home, "Show all"), element("div")];

  function refresh(filters) {
    const { counted, content } = draw(filters);
    found.replaceChildren(element("div", {}, content));
    count.textContent = counted;
    clear.hidden = !filters.areOn;
  }

  function oninput() {
    const ticked = boxes.filter((box) => box.checked).map((box) => [box.id, "1"]);
    const filters = filtersOf(new URLSearchParams([["q", first.query], ["only", mode.value], ["backend", backend.value], ...ticked]));
    refresh(filters);
    // So that Back and a shared link bring them along.
    history.replaceState(history.state, "", address({ ...home, ...filters.fields }));
    main.dataset.shows = location.hash;
  }

  refresh(first);
  return [
    first.unknown.map(([kind, name]) => notice(`This report has no ${kind} ${name}, so it shows every ${kind}.`)),
    element("div", { className: "filters", oninput }, mode, backend, boxes.map((box) => element("label", {}, box, " ", BOXES[box.id])), count, clear),
    found,
  ];
}
