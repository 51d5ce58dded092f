"use strict";
// What every view is built from. Text enters the document only through `element`, which never
// parses it.

const index = JSON.parse(document.getElementById("index").textContent);
const main = document.querySelector("main");

// The gravest first.
const MEANINGS = {
  crash: "The process died, or ran short of memory or disk.",
  timeout: "There was no result within the time limit.",
  fail: "The backend does not do what the spec says, and no known bug explains it.",
  differs: "The spec leaves this result open, but the backends disagree, and no known bug explains it.",
  stale: "It is listed as a known bug, but it passes. The entry should go.",
  incomplete: "A variable was too large to compare between backends, or could not be read.",
  "not-run": "The environment, the device or a library was missing, so nothing was checked.",
  known: "It fails exactly as a listed bug says. The backend is wrong, but this is no news.",
  pass: "The backend does what the spec says.",
  unsupported: "The backend lacks the mode or the feature, or the spec leaves it out. It is not scored.",
};
const MARKS = {
  silent: "A wrong answer with no exception: wrong values, masks, gradients, state or logs, or a changed input.",
  "backends differ": "The results are not alike on every backend, whatever their statuses.",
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
const tag = (status, words = status) => element("span", { className: `tag ${tone(status)}`, title: MEANINGS[status] }, words);
const mark = (name) => element("span", { className: "tag mark", title: MARKS[name] }, name);
const GRAVEST_FIRST = Object.keys(MEANINGS);
const gravity = (status) => GRAVEST_FIRST.indexOf(status);
const worst = (statuses) => GRAVEST_FIRST.find((one) => statuses.includes(one));
const number = (count) => count.toLocaleString("en");
const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const sum = (sides) => sides.reduce((all, side) => all + side.count, 0);
const shortName = (spec) => spec.name.replace(/\.ya?ml$/i, "");

const notice = (words) => element("p", { className: "notice", role: "alert" }, words);

const folded = (words, content, open = false) => element("details", { open }, element("summary", {}, words), content);

const OPEN_ITEMS = 5; // More would push the next section out of sight.

function shortList(items, most = OPEN_ITEMS) {
  const rest = items.slice(most);
  return [
    element("ul", {}, items.slice(0, most)),
    rest.length > 0 && folded(`${number(rest.length)} more of these`, element("ul", {}, rest)),
  ];
}

function meanings(statuses) {
  const terms = GRAVEST_FIRST.filter((status) => statuses.includes(status)).map((status) =>
    [tag(status), (tone(status) === "red" ? "Red. " : "") + MEANINGS[status]]);
  const marks = Object.entries(MARKS).map(([name, meaning]) => [mark(name), meaning]);
  return element("dl", {}, [...terms, ...marks].map(([term, meaning]) => [element("dt", {}, term), element("dd", {}, meaning)]));
}

const legend = (statuses) => element("div", { className: "statuses" }, folded("What the statuses mean", meanings(statuses)));

const legendView = () => ({
  title: "Statuses",
  content: [
    element("h1", {}, "Statuses"),
    element("p", {}, "A spec says what a Keras function or layer must do, in one or more cases. ",
      "A run is one case in one mode, such as eager or jit, on one backend. Each run has a status, and a red one fails the tests."),
    meanings(GRAVEST_FIRST),
  ],
});

function heading(spec, details) {
  const issues = details.issues.filter((url) => /^https?:\/\//.test(url));
  return [
    element("p", {}, spec.title),
    issues.map((href) => element("p", {}, element("a", { href, rel: "noreferrer" }, href))),
  ];
}
