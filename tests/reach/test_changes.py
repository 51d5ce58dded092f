"""What an edit can reach, on a Keras of a few lines."""

import textwrap

import pytest

from backspec._records.plan import CasePlan, Plan
from backspec._records.reach import Reach
from backspec_tools._reach import callers, trees
from backspec_tools._reach.changes import Changes

SOURCE = {
    "ops/__init__.py": "from keras.src.ops import add as plus\n",
    "src/config.py": """
        LIMIT = 3
        SIZES = [LIMIT]
        def floatx(): return "float32"
    """,
    "src/backend/__init__.py": """
        if floatx() == "float32":
            from keras.src.backend.jax import *
    """,
    "src/backend/jax.py": """
        import math
        def add(x, y): return x + y
        def cumsum(x, axis=0):
            'Sums.'
            return math.fsum(x)  # Exactly.
        def pieces(x): yield x
    """,
    "src/backend/torch.py": "def cumsum(x): return x\n",
    "src/ops.py": """
        from keras.src import backend
        from keras.src.config import SIZES
        def add(x, y): return backend.add(x, y)
        def cumsum(x): return backend.cumsum(x)
        def pad(x): return SIZES, backend.pieces(x)
        def fast(x): return hasattr(backend, "quick")
    """,
    "src/layers.py": """
        class Layer:
            masks = False
            def __init__(self): pass
            def build(self): pass
        class Dense(Layer):
            def call(self, x): return x
        class Lazy(Layer):
            pass
        class Other:
            def call(self, x): return x
    """,
    "src/table.py": """
        import numpy
        from keras.src import config
        NAMES = ("rapid",)
        KNOWN = {}
        class Strategy:
            def __init_subclass__(cls): KNOWN[cls.key] = cls
            def config(self): pass
        def find(): return [getattr(backend, name, None) for name in NAMES]
        def peek():
            from keras.src import layers as own
            return own.helper, hasattr(config, "helper")
    """,
    "src/settings.py": "set_flags()\nimport numpy\nimport os\n",
    "src/late.py": "from keras.src.ops import pad\n",
}
STARTUP = frozenset(
    {f"{file}:<module>" for file in SOURCE.keys() - {"src/backend/torch.py", "src/late.py"}}
    | {"src/config.py:floatx", "src/table.py:Strategy.__init_subclass__"}
)
# Each spec's text, and what it ran.
SPECS = {
    "add": ("ops.add(x, y)", "src/ops.py:add src/backend/jax.py:add"),
    "refused": ("ops.plus(x)", ""),
    "cumsum": ("ops.cumsum(x)", "src/ops.py:cumsum src/backend/jax.py:cumsum"),
    "pad": ("ops.pad(x)", "src/ops.py:pad"),
    "fast": ("ops.fast(x)", "src/ops.py:fast"),
    "dense": ("load(file)", "src/layers.py:Layer.__init__ src/layers.py:Dense.call"),
    "lazy": ("layers.get('lazy')", "src/layers.py:Layer.__init__"),
    "other": ("layers.Other()", "src/layers.py:Other.call"),
    "find": ("f()", "src/table.py:find"),
    "peek": ("p()", "src/table.py:peek"),
    "late": ("late()", "src/late.py:<module>"),
}
ALL = " ".join(SPECS)
JAX, LAYERS, CONFIG = "src/backend/jax.py", "src/layers.py", "src/config.py"


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(trees, "_folder", lambda: tmp_path)
    monkeypatch.setattr(callers, "words_of_the_observer", frozenset)


def tree(files):
    return {file: trees.add(text.encode()) for file, text in files.items()}


def caller(call, python=""):
    return callers.of(Plan((CasePlan("c", call, (), {}, {}, (), {}, (), python=python),)))


def reached(file, old, new, startup=STARTUP, specs=SPECS):
    before = {name: textwrap.dedent(text) for name, text in SOURCE.items()}
    text = before.get(file, "")
    assert old in text
    after = before | {file: text.replace(old, new or "") if old else text + (new or "")}
    changes = Changes(
        tree(before), tree({k: x for k, x in after.items() if k != file or new is not None})
    )
    return " ".join(
        name
        for name, (call, ran, *python) in specs.items()
        if changes.why(
            Reach(STARTUP, frozenset(ran.split())), caller(call, *python), lambda: startup
        )
    )


@pytest.mark.parametrize(
    ("file", "old", "new", "wanted"),
    [
        (JAX, "# Exactly.", "", ""),
        (JAX, "'Sums.'", "'Adds up.'", ""),
        (JAX, "x + y", "(x\n  + y)", ""),
        (JAX, "fsum", "prod", "cumsum"),
        ("src/backend/torch.py", "", "raise SystemExit", ""),
        (CONFIG, '"float32"', '"float16"', ALL),
        # Signatures count for a call that never started.
        (JAX, "axis=0", "axis=1", "cumsum"),
        ("src/ops.py", "def add(x, y)", "def add(x, y=0)", "add refused"),
        (JAX, "yield x", "return x", "pad"),
        (JAX, "def add", "@property\ndef add", "add refused"),
        (JAX, "def add", "@register\ndef add", ALL),
        # Names.
        (CONFIG, "= 3", "= 4", "pad"),
        (CONFIG, "", "SIZES.append(5)", "pad"),
        (CONFIG, "", "UNUSED = {'a': 1}", ""),
        (JAX, "import math", "import cmath as math", "cumsum"),
        (JAX, "", "def quick(): pass", "fast"),
        (JAX, "", "def unused(): pass", ""),
        ("src/ops.py", "def pad", "def padded", "pad late"),
        (
            "src/ops.py",
            "from keras.src import backend",
            "from keras import backend",
            "add cumsum pad fast",
        ),
        # Classes.
        (LAYERS, "masks = False", "masks = True", "dense lazy"),
        (LAYERS, "class Dense(Layer):", "class Dense(Layer):\n    def build(self): 1", "dense"),
        (LAYERS, "class Lazy(Layer):", "class Lazy(Layer):\n    def build(self): 1", "lazy"),
        (LAYERS, "class Other:", "class Other(Layer):", "other"),
        (LAYERS, "", "Dense.masks = True", "dense"),
        (LAYERS, "", "class New(Layer): pass", ""),
        # What may do anything.
        (CONFIG, "", "os.environ['A'] = '1'", ALL),
        (CONFIG, "", "_ = seterr()", ALL),
        (CONFIG, "", "for x in SIZES: pass", ALL),
        (CONFIG, "", "__all__ = []", ALL),
        (CONFIG, "", "from math import *", ALL),
        (CONFIG, "", "def broken(:", ALL),
        (JAX, "return x + y", "nonlocal z", ALL),
        ("src/backend/__init__.py", '"float32"', '"float16"', ALL),
        (CONFIG, "", "import rich.table", ALL),
        (CONFIG, "", "import numpy", ""),
        ("src/settings.py", "import numpy", "", ALL),
        (
            "src/settings.py",
            "set_flags()\nimport numpy\nimport os",
            "import os\nset_flags()\nimport numpy",
            ALL,
        ),
        ("src/table.py", "", "class Int8(Strategy): key = 'int8'", ALL),
        ("src/table.py", "", "config.LIMIT = 5", ALL),
        ("src/table.py", "", "class Adds:\n    KNOWN['x'] = 1", ALL),
        # Names that are found by a string, or under an alias.
        (JAX, "", "def rapid(): pass", "find"),
        (LAYERS, "", "from keras.src.ops import add as helper", "peek"),
        (CONFIG, "", "from keras.src.ops import add as helper", "peek"),
        # Files.
        ("src/late.py", "", "import nothing", "late"),
        ("src/late.py", "", None, "late"),
        ("src/quick.py", "", "SPEED = 1", "fast"),
        ("src/unused.py", "", "raise SystemExit", ""),
        ("src/table.json", "", "{}", ALL),
    ],
)
def test_an_edit_reaches_these(file, old, new, wanted):
    assert reached(file, old, new) == wanted


def test_an_import_that_fails_or_runs_other_code_reaches_all():
    edit = CONFIG, "", "import os"
    assert reached(*edit) == ""
    assert reached(*edit, startup=None) == ALL
    assert reached(*edit, startup=STARTUP | {"src/late.py:<module>"}) == ALL


def test_a_file_that_did_not_compile_is_in_no_reach():
    changes = Changes(tree({"helper.py": "def f()"}), tree({"helper.py": "def f(): pass"}))
    assert changes.why(Reach(STARTUP, frozenset()), caller("f()"), lambda: STARTUP)


def test_a_new_file_counts_once_it_is_imported():
    startup = STARTUP | {"src/new.py:<module>"}
    assert reached("src/new.py", "", "def unused(): pass", startup) == ""
    assert reached("src/new.py", "", "patch()", startup) == ALL


def test_a_spec_that_starts_a_program_is_reached_by_all_but_comments():
    specs = {"starts": ("run()", "*")}
    assert reached(JAX, "fsum", "prod", specs=specs) == "starts"
    assert reached(JAX, "# Exactly.", "", specs=specs) == ""


@pytest.mark.parametrize(
    ("call", "python", "is_reached"),
    [
        ("f()", "import keras\nnames = vars(keras.ops)", True),
        ("f()", "import keras.ops\nnames = keras.ops.__dict__.keys()", True),
        ("f()", "from keras import ops as own\nf = lambda x: getattr(own, 'a' + x)", True),
        ("f()", "import keras.ops as own\nthat = own", True),
        ("f()", "from keras.src.ops import backend\nthat = dir(backend)", True),
        ("f()", "import keras\nkinds = keras.Layer.__subclasses__()", True),
        ("f()", "import importlib\nthat = importlib.import_module('keras.ops')", True),
        ("f()", "import sys\nthat = sys.modules['keras']", True),
        ("f()", "that = eval(text)", True),
        ("f(ops)", "", True),
        ("f(ops.plus, ops.plus(x))", "import keras\nv = keras.__version__", False),
        ("f()", "import importlib\nthat = importlib.import_module('scipy')", False),
        ("f()", "import keras\nops = [1]\nthat = getattr(ops, name)", False),
    ],
)
def test_a_new_name_reaches_a_spec_that_may_list_names(call, python, is_reached):
    specs = {"lists": (call, "", python)}
    assert bool(reached(LAYERS, "", "class New(Layer): pass", specs=specs)) == is_reached
    assert reached(JAX, "fsum", "prod", specs=specs) == ""


def test_a_class_that_only_data_names_is_reached():
    specs = {"loads": ("load(file)", "'Lazy"), "other": ("load(file)", "'Other")}
    edit = LAYERS, "class Lazy(Layer):", "class Lazy(Layer):\n    masks = True"
    assert reached(*edit, specs=specs) == "loads"
    assert reached(LAYERS, "", "class New: pass", specs={"new": ("load(f)", "'New")}) == "new"


@pytest.mark.parametrize(
    "python",
    [
        "import keras\ntext = keras.ops.cumsum.__doc__",
        "from inspect import getsource as read",
        "import keras\nfolder = keras.__file__",
    ],
)
def test_a_docstring_reaches_a_spec_that_reads_keras_as_text(python):
    specs = {"reads": ("f()", "", python), "other": ("f()", "", "here = __file__")}
    assert reached(JAX, "'Sums.'", "'Adds up.'", specs=specs) == "reads"


TOP, MATH = "../keras_toy/src/__init__.py", "../keras_toy/src/math.py"
WITH_A_PLUGIN = {
    "src/backend/__init__.py": "globals().update(names)\ndef device(x): return device_scope(x)\n",
    "src/math.py": "def log(x): return backend.math.log(x)\ndef exp(x): return backend.exp(x)\n",
    "src/api.py": "from keras.src.math import *\nfrom keras.src.math import log\nregister(log)\n",
    "src/model.py": "def fit(): return getattr(module, 'Trainer')\n",
    "../keras_toy/__init__.py": "",
    TOP: "from keras_toy.src.math import *\nSUPPORTS_GRADIENT = False\n",
    MATH: "__all__ = ['one']\ndef one(): pass\ndef exp(x): pass\n",
}
RAN = {
    "log": "src/math.py:log",
    "exp": "src/math.py:exp",
    "device": "src/backend/__init__.py:device",
    "fit": "src/model.py:fit",
}


@pytest.mark.parametrize(
    ("file", "old", "new", "wanted"),
    [
        (MATH, "def one", "def log(x): pass\ndef one", "log"),
        (MATH, "def one", "def device_scope(x): pass\ndef one", "device"),
        (MATH, "def one", "from keras_toy.src.other import Trainer\ndef one", "fit"),
        (MATH, "def one", "import cmath\ndef one", ""),
        (MATH, "['one']", "['one', 'exp']", "exp"),
        (MATH, "['one']", "list(globals())", " ".join(RAN)),
        (MATH, "__all__ = ['one']", "", " ".join(RAN)),
        (TOP, "False", "True", " ".join(RAN)),
    ],
)
def test_keras_reaches_a_plugin_by_name(file, old, new, wanted, monkeypatch):
    monkeypatch.setattr(callers, "words_of_the_observer", callers.asked_of_a_backend)
    edited = WITH_A_PLUGIN | {file: WITH_A_PLUGIN[file].replace(old, new)}
    changes = Changes(tree(WITH_A_PLUGIN), tree(edited))
    startup = frozenset(f"{name}:<module>" for name in WITH_A_PLUGIN)
    reaches = {name: Reach(startup, frozenset([unit])) for name, unit in RAN.items()}
    found = (x for x, own in reaches.items() if changes.why(own, caller("f()"), lambda: startup))
    assert " ".join(found) == wanted


def test_a_library_that_a_spec_imports_may_use_keras():
    assert caller("f()", "import keras_hub").imports_a_library
    assert not caller("f()", "import os, keras\nfrom scipy import special").imports_a_library
