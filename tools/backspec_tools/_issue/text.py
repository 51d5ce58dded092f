"""The issue as Markdown. All that came from a spec or a backend stays text."""

from __future__ import annotations

import collections
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from backspec._judge import origins
from backspec._judge.checks import Failure
from backspec._judge.text import printable
from backspec._judge.verdict import Verdict
from backspec._records.backends import SHIPPED
from backspec._spec.bugs import Bug
from backspec_tools._catalogue.causes import ALL, Cause
from backspec_tools._issue.demonstration import Demonstration
from backspec_tools._issue.finding import Finding
from backspec_tools._report.markdown import code, fenced, folded, prose

_SYMPTOMS = {
    "shape": "Wrong shape from",
    "dtype": "Wrong dtype from",
    "storage": "Wrong storage from",
    "values": "Wrong values from",
    "properties": "Wrong values from",
    "mask": "Wrong mask from",
    "grad": "Wrong gradient of",
    "state": "Wrong state after",
    "logs": "Wrong logs from",
    "outputs": "Wrong number of outputs from",
    "inputs": "An input is changed by",
    "compiled": "No compilation of",
    "device": "A result on another device from",
    "raises": "Exception from",
    "crash": "Crash in",
    "timeout": "No end to",
}
_BASES = {
    "backend": "another backend",
    "mode": "another mode",
    "documentation": "the documentation",
    "reference": "a reference",
    "crash": "a valid call fails",
    "invariant": "an invariant",
}
# Keras's contribution rules ask that help from AI be disclosed, and that a person answer for it.
_BY_A_TOOL = (
    "`backspec issue` ran the case and wrote this. If AI helped with the spec, say so here."
)
_BY_A_MODEL = (
    "AI helped: a language model wrote the test, the script and the analysis, which are "
    "model-labelled. `backspec issue` ran them and put this together."
)
_STANDING_BEHIND_IT = "- [ ] I have run the script and read this report, and I stand behind it."
_SPELLINGS = {x.lower(): x for x in ("JAX", "TensorFlow", "NumPy", "NaN", "RNN", "LSTM", "EMA")}
_MOST_FAILURES, _MOST_SYMBOLS = 4, 3


def write(
    finding: Finding,
    script: str | Demonstration,
    symbols: Sequence[str],
    known: Sequence[Cause],
    is_model_labelled: bool,
) -> str:
    """`symbols` are those that the case calls. `known` has each bug of the finding, with the
    entries that share its cause in other specs."""
    verdict, record = finding.verdict, finding.record
    if record:
        title, facts = prose(record.title), list(_of_record(record, known[0]))
    else:
        title, facts = _title(finding, symbols), [f"Should hold: {prose(verdict.contract.title)}"]
        facts += [f"Fails on: {_where(verdict)}, in the mode {code(verdict.mode.name)}"]
        facts += [line for cause in known for line in _labels(cause)]
    urls = {*verdict.contract.issues} if not known else {x for one in known for x in one.reports}
    facts += [f"Existing report: <{quote(url, ':/?#=&%')}>" for url in sorted(urls)]
    parts = [f"# {title}", "\n".join(f"- {fact}" for fact in facts), "## Script"]
    if isinstance(script, Demonstration):
        parts += [fenced(script.script.strip(), "python"), f"On {_where(verdict)} it ends with:"]
        parts.append(fenced(printable(script.ending), "text"))
    else:
        parts += [fenced(script, "python"), "## Expected and got", *_results(finding)]
        parts += ["## Other backends", "\n".join(_others(finding)) or "No other backend was run."]
    ran = (side for side in (verdict, *finding.others) if side.is_checked)
    parts += ["## Versions", "\n".join(f"- {prose(x.target)}: {_versions(x)}" for x in ran)]
    parts += ["## How this report was made", _BY_A_MODEL if is_model_labelled else _BY_A_TOOL]
    return "\n\n".join([*parts, _STANDING_BEHIND_IT])


def _of_record(record: Bug, cause: Cause) -> Iterator[str]:
    yield f"Broken rule: {prose(record.rule or cause.worst.contract.title)}"
    yield from (f"Basis, {_BASES[kind]}: {prose(said)}" for kind, said in record.basis.items())
    yield f"Cause: {prose(record.because)}"
    if record.place:
        places = (place.partition(": ") for place in record.place)
        yield "Where: " + "; ".join(f"{code(name)} in {code(file)}" for file, _, name in places)
    if record.owner != "keras":
        yield f"The fix belongs in: {prose(record.owner)}"
    if not record.is_on_a_plugin:  # Its toolchain has one release.
        yield f"First bad release of Keras: {record.history}"
    culprits = " ".join(cause.culprits)
    spared = [name for name in SHIPPED if name not in culprits and culprits != ALL]
    yield f"Backends: {', '.join(cause.culprits)}" + f". Not seen on {', '.join(spared)}" * bool(
        spared
    )
    if record.hurts:
        yield f"Who is hurt: {prose(record.hurts)}"


def _results(finding: Finding) -> Iterator[str]:
    verdict = finding.verdict
    if finding.held_against:
        yield (
            f"No independent reference says which result is right. Here and in the script, "
            f"the expected one is what {prose(finding.held_against)} gives."
        )
    yield fenced(printable("\n\n".join(_failures(verdict))), "text")
    if raised := next((one.raised for one in verdict.failures if one.raised), None):
        whole = origins.traceback(verdict.contract, verdict.focus.case, raised)
        if place := origins.frame(verdict.contract, raised):
            yield f"Raised at {code(place)}"
        yield folded("Traceback and whole message", whole or origins.message(raised))


def _where(side: Verdict) -> str:
    """In a moving mode, the target under test is only one of two sides."""
    sides = side.outcome.journey
    return prose(f"{sides.writer} to {sides.reader}" if sides else side.target)


def _title(finding: Finding, symbols: Sequence[str]) -> str:
    """A cause's name sums the bug up. A spec's title will not do, as it says what is right."""
    verdict, names = finding.verdict, {one.bug.cause for one in finding.known}
    if len(names) == 1 and (name := names.pop()):
        words = " ".join(_SPELLINGS.get(word, word) for word in name.split("-"))
        return words[0].upper() + words[1:]
    check = verdict.failed[0] if verdict.failures else verdict.status
    symptom = _SYMPTOMS[check]
    if check == "raises" and verdict.focus.terms.expect.raises:
        symptom = "An invalid call is not refused as expected by"
    named = symbols if 0 < len(symbols) <= _MOST_SYMBOLS else [verdict.contract.name]
    where = f"on {_where(verdict)}, in the mode {verdict.mode.name}"
    return f"{symptom} {', '.join(map(code, named))} {where}"


def _labels(cause: Cause) -> Iterator[str]:
    bug = cause.worst.bug
    yield f"Cause{f' ({code(bug.cause)})' if bug.cause else ''}: {prose(bug.because)}"
    if bug.severity:
        yield f"Severity: {bug.severity}"
    if cause.owner:
        yield f"Owner: {prose(cause.owner)}"


def _failures(verdict: Verdict) -> Iterator[str]:
    failures = verdict.failures or (Failure(verdict.status, verdict.note),)
    for one in failures[:_MOST_FAILURES]:
        if one.expected:
            yield f"{one.cause}\nexpected {one.expected}\ngot      {one.got}"
        else:
            wanted = "no exception" if one.check == "raises" else "none of this"
            yield f"expected {wanted}\ngot      {one.cause}"
    if more := failures[_MOST_FAILURES:]:
        yield f"and {len(more)} more"


def _others(finding: Finding) -> Iterator[str]:
    agree = f"Agree with {'the expected result' if finding.held_against else 'the contract'}"
    groups: dict[str, list[str]] = collections.defaultdict(list, {agree: []})
    for side in finding.others:
        groups[_standing(side) or agree].append(_where(side))
    if finding.others:
        yield from (f"- {words}: {', '.join(own) or 'none'}" for words, own in groups.items())


def _standing(side: Verdict) -> str:
    """Empty only if it ran, and did what the failing side should have done."""
    if side.status == "not-run" or "setup" in side.failed:
        return "Could not be run"
    if side.breaks_contract:
        return "Fail too, perhaps in another way"
    if side.status == "unsupported" and not side.is_checked:
        return "Cannot run this case in this mode"
    return "Differ by design" if any(part.terms.by_design for part in side.parts) else ""


def _versions(side: Verdict) -> str:
    """Without the checkout's folder, which is nobody else's business."""
    found = dict(side.observation.versions)
    found.pop("keras-archive", None)
    if found.pop("keras-from", None):
        found["keras"] += " from a checkout"
    if side.outcome.compiler:
        found["compiler"] = side.outcome.compiler
    return prose(", ".join(f"{name} {version}" for name, version in found.items()))
