"""A catalogue of one spec, whose baselines a test writes from invented observations."""

from backspec._judge.diff import diff
from backspec._judge.verdicts import judge
from backspec._spec import bugs, catalogue
from backspec._spec.compiler import compile_spec
from backspec_tools._cli import update
from backspec_tools._engine.specs import Spec
from support import write

RECORD = "title: t\nbecause: It is wrong.\nseverity: edge\nowner: keras\n"


class Catalogue:
    def __init__(self, root, monkeypatch, text):
        for name in ("SPECS", "BASELINES", "BUGS"):
            monkeypatch.setattr(catalogue, name, root / name.lower())
        monkeypatch.setattr(bugs, "names", bugs.names.__wrapped__)
        monkeypatch.setattr(bugs, "named", bugs.named.__wrapped__)
        self.root, self.file = root, write(root / "specs/s.yaml", text)
        write(root / "bugs/first-bug.yaml", RECORD)

    @property
    def contract(self):
        return compile_spec(self.file)[1]

    def update(self, *observations, modes=()):
        """Gives what it prints."""
        said = []

        class Display:
            def show(self, message, style=""):
                said.append(message)

        spec, writer = Spec(*compile_spec(self.file)), update._Writer(Display())
        spec = spec.in_modes(modes) if modes else spec
        writer.add(spec, [list(judge(spec.contract, one)) for one in observations])
        writer.finish({"s"}, {"s"}, set(modes))
        return "\n".join(said)

    def name_all(self):
        for file in self.root.glob("baselines/*/*"):
            file.write_text(file.read_text().replace('"bug": null', '"bug": "first-bug"'))

    def statuses(self, observation):
        return [one.status for one in judge(self.contract, observation)]

    def compared(self, *observations):
        return [one.status for one in diff(self.contract, observations)]
