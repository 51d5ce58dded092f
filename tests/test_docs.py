"""The docs' examples are real."""

import re

from support import ROOT, backspec, write


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.S | re.M)


def test_the_readme_shows_a_real_failure(tmp_path):
    write(tmp_path / "sort_nan_last.yaml", blocks("README.md", "yaml")[0])
    command, shown = blocks("README.md", "text")[0].split("\n", 1)
    assert backspec(tmp_path, *command.split()[2:]).out == shown


def test_the_guides_specs_hold(tmp_path):
    specs = blocks("docs/writing-a-spec.md", "yaml")
    for n, text in enumerate(specs):
        write(tmp_path / f"{n}.yaml", text)
    run = backspec(tmp_path, "run", ".", "--backend", "tensorflow")
    assert run.status == 0, run.out + run.err
    assert len({row["spec"] for row in run.rows()}) == len(specs) > 0


def test_links_lead_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for target in re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
