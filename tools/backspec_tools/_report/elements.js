"use strict";
// What every view is built from. Text enters the document only through `element`, which never
// parses it.

const index = JSON.parse(document.getElementById("index").textContent);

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
const GRAVEST_FIRST = [...index.red, "known", "pass", "unsupported"];
const worst = (statuses) => GRAVEST_FIRST.find((one) => statuses.includes(one));
const number = (count) => count.toLocaleString("en");
const shortName = (spec) => spec.name.replace(/\.ya?ml$/i, "");

const notice = (words) => element("p", { className: "notice", role: "alert" }, words);

function heading(spec, details) {
  const issues = details.issues.filter((url) => /^https?:\/\//.test(url));
  return [
    element("p", {}, spec.title),
    issues.map((href) => element("p", {}, element("a", { href, rel: "noreferrer" }, href))),
  ];
}
