// Shows the view that the address's fragment asks for, and keeps the reader's place in each.

const searchBox = document.getElementById("search");
const HAS_BOARD = typeof boardView === "function";
const places = new Map(); // By entry of the browser's history.
let entry = null;

async function unpack(position) {
  const bytes = Uint8Array.from(atob(document.getElementById(`spec${position}`).textContent), (c) => c.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const addressed = () => new URLSearchParams(location.hash.slice(1));

// A link may be older than the report. It gets a notice, above the nearest view that exists.
const instead = (missing, { content }) => ({ title: `Not found: ${missing}`, content: [notice(`This report has no ${missing}.`), content] });

async function searchView(state) {
  const query = state.get("q").trim();
  const listed = CAUSES.filter((cause) => wantedSides(cause, filtersOf(new URLSearchParams({ q: query }))).length);
  const { exact, rest } = typeof boardSearch === "function" ? await boardSearch(query, new Set(listed.map((cause) => cause.name))) : {};
  const content = [exact, HAS_RUN && runView(state).content, rest].filter(Boolean);
  return { title: `Search for ${query}`, content: content.length ? content : notice("Nothing matches the search.") };
}

async function view(state) {
  if (state.has("legend")) return HAS_BOARD ? boardLegendView(legendView()) : legendView();
  if (HAS_BOARD && state.has("board")) return boardView(state);
  if (!state.has("spec")) {
    if (state.has("case")) return instead(`case ${state.get("case")} without a spec`, runView(state));
    if (state.get("q")?.trim()) return searchView(state);
    return HAS_BOARD && (!HAS_RUN || (!state.size && !HAS_REDS)) ? boardView(state) : runView(state);
  }
  const position = index.specs.findIndex((spec) => spec.name === state.get("spec"));
  if (position < 0) return instead(`spec ${state.get("spec")}`, await view(new URLSearchParams()));
  const [spec, details] = [index.specs[position], await unpack(position)];
  if (!state.has("case")) return specView(spec, details, state);
  const lacks = (what) => instead(`${what} of ${shortName(spec)}`, specView(spec, details, state));
  const one = details.cases.find((each) => each.name === state.get("case"));
  if (!one) return lacks(`case ${state.get("case")}`);
  const mode = state.get("mode") ?? state.get("only");
  const status = (run) => gravity(worst(run.sides.map((side) => side.status)));
  const run = mode ? one.runs.find((each) => each.mode === mode) : one.runs.toSorted((a, b) => status(a) - status(b))[0];
  return run ? caseView(spec, details, one, run, filtersOf(state)) : lacks(`mode ${mode} in case ${one.name}`);
}

const stops = () => [...main.querySelectorAll("a, input, select, summary")];
const folds = () => [...main.querySelectorAll("details")];

function startReading(wasOnTab) {
  const start = (wasOnTab && main.querySelector("[aria-current]")) || main;
  start.focus({ preventScroll: true });
  if (start === main) scrollTo(0, 0);
}

function returnTo(place) {
  // What the reader had unfolded must be so again, or the place would be out of reach.
  folds().forEach((one, n) => { one.open = place.unfolded[n]; });
  (stops()[place.stop] ?? main).focus({ preventScroll: true });
  scrollTo(0, place.top);
}

async function show({ isTyped = false } = {}) {
  const [fragment, state] = [location.hash, addressed()];
  const { title, content } = await view(state);
  if (fragment !== location.hash) return; // The reader has moved on.
  const [wasOnTab, isFirst] = [document.activeElement.closest("main nav"), !entry];
  if (entry) places.set(entry, { top: scrollY, stop: stops().indexOf(document.activeElement), unfolded: folds().map((one) => one.open) });
  if (!history.state) history.replaceState(Math.random().toString(), "");
  entry = history.state;
  main.replaceChildren(element("div", {}, content));
  document.title = `${title} · backspec`;
  if (!isTyped) {
    searchBox.value = state.get("q") ?? "";
    if (places.has(entry)) returnTo(places.get(entry));
    else if (!isFirst) startReading(wasOnTab); // On the first page, Tab goes to the search.
  }
  main.dataset.shows = fragment;
}

// A search is of the whole report, from any page. Back returns to that page, in one step.
searchBox.oninput = () => {
  const state = addressed();
  const { q, ...fields } = filtersOf(state).fields;
  const to = address({ ...(state.has("all") && { all: 1 }), ...(searchBox.value.trim() && { q: searchBox.value }), ...fields });
  const isSearching = q && !state.has("spec") && !state.has("board");
  if (isSearching) history.replaceState(history.state, "", to);
  else history.pushState(null, "", to);
  show({ isTyped: true });
};

addEventListener("keydown", (event) => {
  if (event.target === searchBox) {
    if (event.key !== "Enter") return;
    event.preventDefault(); // Or the same press would follow the link.
    main.querySelector("a:not(.filters a)")?.focus();
  } else if (event.key === "/" && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    searchBox.focus();
    searchBox.select();
  }
});

document.querySelector("header nav").append(...[
  HAS_RUN && link({ all: 1 }, "This run"),
  HAS_BOARD && link({ board: "" }, "Scoreboard"),
  link({ legend: 1 }, "Statuses"),
].filter(Boolean));

// The browser would scroll before the view is there.
history.scrollRestoration = "manual";
addEventListener("hashchange", () => show());
dark.addEventListener("change", () => show());
show();
