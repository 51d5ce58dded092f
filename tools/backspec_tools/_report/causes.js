// The known bugs that this run shows, by cause. Silent wrong answers on ordinary inputs come first.

const CAUSES = index.causes.groups.flatMap((group) => group.causes);

// A release, such as 3.16 or 3.9.2, finds the bugs that came with it.
function wantedSides(cause, filters) {
  const { true: releases = [], false: others = [] } = Object.groupBy(words(filters.query), (word) => /^3\.\d/.test(word));
  const texts = (side) => [side.spec.replaceAll("/", "."), cause.name, cause.title, cause.because, cause.severity, cause.regression && "regression", ...cause.symbols];
  return releases.every((release) => `${cause.since}.`.startsWith(`since ${release}.`)) ? filters.keep(cause.sides, texts, others) : [];
}

function causeItem(cause, filters) {
  const [example] = wantedSides(cause, filters);
  const facts = [...cause.effects, cause.severity, cause.since, cause.regression && "regression", cause.owner && `owner: ${cause.owner}`];
  const reports = cause.reports.filter((url) => /^https?:\/\//.test(url));
  // The search may have found the bug by words that no case of it has.
  const fields = { ...filters.fields, ...(filters.query && { q: cause.name }) };
  return element("li", {},
    link({ spec: example.spec, case: example.case, mode: example.mode, ...fields }, element("code", {}, cause.name)), " ",
    element("span", { className: "dim" }, facts.filter(Boolean).join(" · ")),
    reports.map((href) => [" ", element("a", { href, title: href, rel: "noreferrer" }, "report")]),
    cause.title && element("div", {}, element("b", {}, cause.title)),
    element("div", {}, cause.because));
}

function causesView(filters) {
  const { leading, groups, note } = index.causes;
  const isNamed = (cause) => [cause.name, ...cause.symbols].some((name) => isExact(filters.query, name));
  const shown = (filters.areOn ? [{ heading: "Known bugs that match", causes: CAUSES }] : groups).map(({ heading, causes }) => {
    const own = causes.filter((cause) => wantedSides(cause, filters).length).sort((a, b) => isNamed(b) - isNamed(a));
    const [counted, items] = [`${heading} (${number(own.length)})`, own.map((cause) => causeItem(cause, filters))];
    const isOpen = filters.areOn || heading === leading;
    return own.length > 0 && (isOpen ? [element(filters.areOn ? "h2" : "h3", {}, counted), shortList(items)] : folded(counted, element("ul", {}, items)));
  }).filter(Boolean);
  return shown.length > 0 && element("section", { id: "causes" }, !filters.areOn && element("h2", {}, "Known bugs"), shown, element("small", {}, note));
}
