// What a search means: each of its words must be found, in any order.

// Bugs have dashes in their names where specs and cases have underscores.
const plain = (text) => text.toLowerCase().replaceAll("-", "_");

// They may be pasted from a message or from code: `/home/me/specs/ops/sort.yaml:12` or `ops.sort()`.
const words = (query) => plain(query).split(/\s+/)
  .map((typed) => typed.replace(/^\.\/|^keras\.|:\d+:?$|\(\)$/g, ""))
  .filter(Boolean);

function missing(wanted, texts) {
  const own = texts.filter(Boolean);
  const text = plain(own.join(" "));
  const isLongerPath = (word) => word.includes("/") && own.some((one) => one.includes(".") && word.endsWith(`/${plain(one)}`));
  return wanted.filter((word) => !text.includes(word) && !isLongerPath(word));
}

const matches = (query, texts) => !missing(words(query), texts).length;

// `sort` and `keras.ops.sort` name `ops.sort`, and do not name `ops.argsort`.
const isExact = (query, symbol) => words(query).some((word) => `.${plain(symbol)}`.endsWith(`.${word}`));
