// The known bugs that this run shows, by cause. Silent wrong answers on ordinary inputs come first.

const OPEN_CAUSES = 5; // More would push the scores out of sight.

function causeItem(cause) {
  const facts = [...cause.effects, cause.severity, cause.since, cause.regression && "regression", cause.owner && `owner: ${cause.owner}`];
  const reports = cause.reports.filter((url) => /^https?:\/\//.test(url));
  return element("li", {},
    link(cause.example, element("code", {}, cause.name)), " ",
    element("span", { className: "dim" }, facts.filter(Boolean).join(" · ")),
    reports.map((href) => [" ", element("a", { href, title: href, rel: "noreferrer" }, "report")]),
    cause.title && element("div", {}, element("b", {}, cause.title)),
    element("div", {}, cause.because));
}

const causeList = (causes) => element("ul", {}, causes.map(causeItem));
const foldedCauses = (words, causes) => causes.length > 0 && element("details", {}, element("summary", {}, words), causeList(causes));

// A release, such as 3.16 or 3.9.2, finds the bugs that came with it.
function isFound(cause, query) {
  const text = [cause.name, cause.title, cause.severity, cause.regression && "regression", ...cause.symbols.map((name) => `keras.${name}`)];
  const has = (word) => (/^3\.\d/.test(word) ? `${cause.since}.`.startsWith(`since ${word}.`) : text.filter(Boolean).join(" ").toLowerCase().includes(word));
  return query.toLowerCase().split(/\s+/).every((word) => has(word.replace(/\(\)$/, "")));
}

function foundCauses(query) {
  const found = query.trim() ? index.causes.groups.flatMap((group) => group.causes).filter((cause) => isFound(cause, query.trim())) : [];
  const rest = found.slice(OPEN_CAUSES);
  return found.length > 0 && element("section", { id: "found-causes" },
    element("h2", {}, `Known bugs that match (${number(found.length)})`),
    causeList(found.slice(0, OPEN_CAUSES)), foldedCauses(`${number(rest.length)} more of these`, rest));
}

function causesView() {
  const { leading, groups, note } = index.causes;
  const shown = groups.map(({ heading, causes }) => {
    const counted = `${heading} (${number(causes.length)})`;
    if (heading !== leading) return foldedCauses(counted, causes);
    const rest = causes.slice(OPEN_CAUSES);
    return [element("h2", {}, counted), causeList(causes.slice(0, OPEN_CAUSES)), foldedCauses(`${number(rest.length)} more of these`, rest)];
  });
  return groups.length > 0 && element("section", { id: "causes" }, shown, element("small", {}, note));
}
