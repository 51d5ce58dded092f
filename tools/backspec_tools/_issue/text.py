"""The issue as Markdown. All that came from a spec or a backend stays text."""

from __future__ import annotations

import collections
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from backspec._judge import origins
from backspec._judge.checks import Failure
from backspec._judge.text import printable
from backspec._judge.verdict import Verdict
from backspec_tools._catalogue.causes import MODEL_LABELLED, Cause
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
_SPELLINGS = {x.lower(): x for x in ("JAX", "TensorFlow", "NumPy", "NaN", "RNN", "LSTM", "EMA")}
_MOST_FAILURES, _MOST_SYMBOLS = 4, 3


def write(
    finding: Finding,
    script: str,
    symbols: Sequence[str],
    known: Sequence[Cause],
    is_model_labelled: bool,
) -> str:
    """`symbols` are those that the case calls. `known` has each bug of the finding, with the
    entries that share its cause in other specs."""
    verdict = finding.verdict
    facts = [f"- Should hold: {prose(verdict.contract.title)}"]
    facts += [f"- Fails on: {_where(verdict)}, in the mode {code(verdict.mode.name)}"]
    facts += [f"- {line}" for cause in known for line in _labels(cause)]
    urls = {*verdict.contract.issues} if not known else {x for one in known for x in one.reports}
    facts += [f"- Existing report: <{quote(url, ':/?#=&%')}>" for url in sorted(urls)]
    parts = [f"# {_title(finding, symbols)}", "\n".join(facts)]
    if is_model_labelled:
        parts.append(f"The cause, severity and owner are {MODEL_LABELLED}.")
    parts += ["## Script", fenced(script, "python"), "## Expected and got"]
    if finding.held_against:
        parts.append(
            f"No independent reference says which result is right. Here and in the script, "
            f"the expected one is what {prose(finding.held_against)} gives."
        )
    parts.append(fenced(printable("\n\n".join(_failures(verdict))), "text"))
    if raised := next((one.raised for one in verdict.failures if one.raised), None):
        place = origins.frame(verdict.contract, raised)
        whole = origins.traceback(verdict.contract, verdict.focus.case, raised)
        parts += [f"Raised at {code(place)}"] * bool(place)
        parts.append(folded("Traceback and whole message", whole or origins.message(raised)))
    parts += ["## Other backends", "\n".join(_others(finding)) or "No other backend was run."]
    ran = (side for side in (verdict, *finding.others) if side.is_checked)
    parts += ["## Versions", "\n".join(f"- {prose(x.target)}: {_versions(x)}" for x in ran)]
    return "\n\n".join(parts)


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
