// Shows the view that the address's fragment asks for, and keeps the reader's place in each.

const main = document.querySelector("main");
const places = new Map(); // By entry of the browser's history.
let entry = null;

async function unpack(position) {
  const bytes = Uint8Array.from(atob(document.getElementById(`spec${position}`).textContent), (c) => c.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

// A link may be older than the report. It gets a notice, above the nearest view that exists.
const instead = (missing, { content }) => ({ title: `Not found: ${missing}`, content: [notice(`This report has no ${missing}.`), content] });

async function view(state) {
  if (!state.has("spec")) {
    const all = matrixView(state);
    return state.has("case") ? instead(`case ${state.get("case")} without a spec`, all) : all;
  }
  const position = index.specs.findIndex((spec) => spec.name === state.get("spec"));
  if (position < 0) return instead(`spec ${state.get("spec")}`, matrixView(new URLSearchParams()));
  const [spec, details] = [index.specs[position], await unpack(position)];
  const lacks = (what) => instead(`${what} of ${shortName(spec)}`, specView(spec, details));
  const mode = state.get("mode") ?? state.get("only");
  if (!state.has("case")) {
    return !mode || Object.hasOwn(spec.modes, mode) ? specView(spec, details, mode) : lacks(`mode ${mode}`);
  }
  const one = details.cases.find((each) => each.name === state.get("case"));
  if (!one) return lacks(`case ${state.get("case")}`);
  const run = mode ? one.runs.find((each) => each.mode === mode) : one.runs[0];
  return run ? caseView(spec, details, one, run) : lacks(`mode ${mode} in case ${one.name}`);
}

const stops = () => [...main.querySelectorAll("a, input, select, summary")];

function startReading(wasOnTab) {
  const start = (wasOnTab && main.querySelector("[aria-current]")) || main;
  start.focus({ preventScroll: true });
  if (start === main) scrollTo(0, 0);
}

async function show() {
  const fragment = location.hash;
  const { title, content } = await view(new URLSearchParams(fragment.slice(1)));
  if (fragment !== location.hash) return; // The reader has moved on.
  const wasOnTab = document.activeElement.closest("nav");
  const unfolded = [...main.querySelectorAll("#causes details")].map((one) => one.open);
  if (entry) places.set(entry, { top: scrollY, stop: stops().indexOf(document.activeElement), unfolded });
  if (!history.state) history.replaceState(Math.random().toString(), "");
  entry = history.state;
  main.replaceChildren(element("div", {}, content));
  document.title = `${title} · backspec`;
  const place = places.get(entry);
  if (place) {
    // Causes that the reader had unfolded must be so again, or the place would be out of reach.
    main.querySelectorAll("#causes details").forEach((one, n) => { one.open = place.unfolded[n]; });
    (stops()[place.stop] ?? main).focus({ preventScroll: true });
    scrollTo(0, place.top);
  } else {
    startReading(wasOnTab);
  }
  main.dataset.shows = fragment;
}

// The browser would scroll before the view is there.
history.scrollRestoration = "manual";
addEventListener("hashchange", show);
dark.addEventListener("change", show);
show();
