"""The JUnit XML of a test with nothing red, as the absl runner would write it."""

from __future__ import annotations

from xml.etree import ElementTree


def green_report(suite: str, tests: dict[str, tuple[str, str]]) -> bytes:
    """Empty if a test fails, or if there is none. Each test has an ending and a message."""
    if not tests or any(ending not in ("pass", "skip") for ending, _ in tests.values()):
        return b""
    counts = {"tests": str(len(tests)), "failures": "0", "errors": "0", "time": "0.0"}
    root = ElementTree.Element("testsuites", {"name": "", **counts})
    inner = ElementTree.SubElement(root, "testsuite", {"name": suite, **counts})
    for name, (ending, _) in sorted(tests.items()):
        status, result = ("notrun", "suppressed") if ending == "skip" else ("run", "completed")
        facts = {"name": name, "status": status, "result": result, "time": "0.0"}
        ElementTree.SubElement(inner, "testcase", facts, classname=f"__main__.{suite}")
    ElementTree.indent(root, "")
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def green_log(tests: dict[str, tuple[str, str]]) -> bytes:
    lines = []
    for name, (ending, message) in sorted(tests.items()):
        lines += [
            f"[ {'SKIPPED' if ending == 'skip' else 'OK':>8} ] {name}",
            *[message] * bool(message),
        ]
    return "".join(f"{line}\n" for line in lines).encode(errors="backslashreplace")
