"""The spec format, version 1. The JSON Schema for editors is generated from this model."""

from __future__ import annotations

import keyword
import re
from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from backspec._records.backends import BACKENDS, DEVICES
from backspec._records.contract import BESIDE_OUTPUTS, CHECKS, OF_OUTPUTS, SEVERITIES
from backspec._records.modes import MODES
from backspec._spec import dtypes, reader, shared_rules
from backspec._spec.errors import unknown

NO_RESULT = ("setup", "crash", "timeout")  # Only an expectation file may list these as known.
MASKING = ("makes", "passes", "consumes", "drops")


def _as_written(value: Any) -> Any:
    if isinstance(value, list | dict):
        raise ValueError("expected text; put it in quotes")
    if value is None or not str(value).strip():
        raise ValueError("it is empty")
    return getattr(value, "text", str(value)).strip()


def _name(name: str) -> str:
    if not name.isidentifier() or keyword.iskeyword(name) or name.startswith("_"):
        raise ValueError(f"'{name}' must be a Python name that does not start with an underscore")
    return name


def _choice(kind: str, choices: Iterable[str]) -> BeforeValidator:
    valid = tuple(choices)

    def check(value: Any) -> Any:
        if value not in valid:
            raise ValueError(unknown(kind, value, valid))
        return value

    return BeforeValidator(check, json_schema_input_type=Literal[valid])


def _pattern(pattern: str, meaning: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"'{text}' is not {meaning}")
        return text

    return AfterValidator(check)


def _regex(text: str) -> str:
    try:
        re.compile(text)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"not a regular expression: {error}") from None
    return text


def _versions(text: str) -> str:
    try:
        SpecifierSet(text)
    except InvalidSpecifier:
        raise ValueError(f"'{text}' is not a version range such as \">=3.9,<3.13\"") from None
    return text


def _listed(value: Any) -> Any:
    return list(value) if isinstance(value, list | tuple) else [value]


def _one_or_more(item: Any) -> BeforeValidator:
    return BeforeValidator(_listed, json_schema_input_type=item | list[item])


def _short_for(key: str) -> Callable[[Any], Any]:
    return lambda value: value if isinstance(value, dict) else {key: value}


def _untupled(value: Any) -> Any:
    return list(value) if isinstance(value, tuple) else value


Text = Annotated[str, BeforeValidator(_as_written, json_schema_input_type=str | float)]
Name = Annotated[str, AfterValidator(_name)]
Value = Annotated[Any, AfterValidator(reader.with_typed_keys)]
Regex = Annotated[Text, AfterValidator(_regex)]
Dtype = Annotated[str, _choice("dtype", dtypes.ALL)]
Size = Annotated[int, Field(ge=0)] | None
Shape = Annotated[list[Size], BeforeValidator(_untupled, json_schema_input_type=list[Size] | str)]
Margin = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Bound = Annotated[float, Field(allow_inf_nan=False)]
Range = Annotated[list[Bound], Field(min_length=2, max_length=2), BeforeValidator(_untupled)]
Url = Annotated[Text, _pattern(r"https?://\S+", "a URL")]
Cause = Annotated[Text, _pattern(r"[a-z0-9]+(-[a-z0-9]+)*", "lower-case words with hyphens")]
Positions = Annotated[
    Text, _pattern(r"\d{1,8}(-\d{1,8})?( \d{1,8}(-\d{1,8})?)*", "positions such as 0-3 7")
]
Severity = Annotated[str, _choice("severity", SEVERITIES)]
Owner = Annotated[Text, _pattern(r"[a-z0-9][a-z0-9._-]*", "a project's name in lower case")]
Mode = Annotated[str, _choice("mode", MODES)]
Backend = Annotated[str, _choice("backend", BACKENDS)]
Device = Annotated[str, _choice("device", DEVICES)]
Check = Annotated[str, _choice("check", CHECKS)]
Aspect = Annotated[str, _choice("aspect", OF_OUTPUTS + BESIDE_OUTPUTS)]
MaskingWord = Annotated[str, _choice("kind of masking", MASKING)]
Masking = Annotated[list[MaskingWord], Field(min_length=1), _one_or_more(MaskingWord)]
Texts = Annotated[list[Text], Field(min_length=1), _one_or_more(Text)]
Urls = Annotated[list[Url], Field(min_length=1), _one_or_more(Url)]
Modes = Annotated[list[Mode], Field(min_length=1), _one_or_more(Mode)]
Backends = Annotated[list[Backend], Field(min_length=1), _one_or_more(Backend)]
Devices = Annotated[list[Device], Field(min_length=1), _one_or_more(Device)]
Checks = Annotated[list[Check], Field(min_length=1), _one_or_more(Check)]
AnyBackend = Annotated[str, _pattern(r"[a-z][a-z0-9_]*", "the name of a backend")]
AnyBackends = Annotated[list[AnyBackend], Field(min_length=1), _one_or_more(AnyBackend)]
AnyCheck = Annotated[str, _choice("check", [*CHECKS, *NO_RESULT])]
AnyChecks = Annotated[list[AnyCheck], _one_or_more(AnyCheck)]
Library = Annotated[str, _choice("library", ("tensorflow", "torch", "jax", "sklearn", "PIL"))]
Libraries = Annotated[list[Library], Field(min_length=1), _one_or_more(Library)]
Aspects = Annotated[list[Aspect], Field(min_length=1), _one_or_more(Aspect)]


class UnknownKey(ValueError):
    def __init__(self, key: str, valid: list[str]) -> None:
        hint = "; a space must follow the colon" if ":" in key else ""
        super().__init__(unknown("key", key, valid) + hint)
        self.key = key


class Section(BaseModel):
    model_config = ConfigDict(
        extra="forbid", strict=True, frozen=True, use_attribute_docstrings=True, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if isinstance(data, dict) and cls.model_config["extra"] == "forbid":
            valid = [field.alias or name for name, field in cls.model_fields.items()]
            for key in data:
                if key not in valid:
                    raise UnknownKey(key, valid)
        return data

    def given(self) -> list[str]:
        """The keys that the file writes out. `mask: null` is not the same as no `mask`."""
        return [name for name in type(self).model_fields if name in self.model_fields_set]


class TensorSpec(Section):
    values: Any = None
    """A number or a nested list. Without it, the values are seeded random ones."""
    shape: Shape | None = None
    """`null` is unknown in symbolic modes, and 2 where values are random."""
    dtype: Dtype | None = None
    range: Range | None = None
    """The lowest and the highest random value."""
    mask: Any = None
    """Booleans, attached as the tensor's Keras mask."""
    sparse: bool = False
    """`true` makes a sparse tensor of the values that are not zero."""
    ragged: Annotated[list[Annotated[int, Field(ge=0)]], Field(min_length=1)] | None = None
    """The length of each row. It makes a ragged tensor, and drops the values beyond those."""


Tensor = Annotated[
    TensorSpec,
    BeforeValidator(
        _short_for("values"), json_schema_input_type=TensorSpec | list[Any] | float | bool | str
    ),
]


def _by_key(weights: Any) -> Any:
    if isinstance(weights, list):
        return {str(position): weight for position, weight in enumerate(weights)}
    if not isinstance(weights, dict):
        raise ValueError("expected a list of tensors, or a mapping from name to tensor")
    return {_name(name): weight for name, weight in weights.items()}


Weights = Annotated[
    dict[str, Tensor],
    BeforeValidator(_by_key, json_schema_input_type=list[Tensor] | dict[str, Tensor]),
]


class LayerSpec(Section):
    make: Text
    """An expression that makes a layer, model, loss, metric, optimizer or variable."""
    build: Text | None = None
    """An expression for the argument of its `build`, which is then called."""
    weights: Weights = {}
    """In the order of `set_weights`. Given names, they can be used in `reference`."""


Layer = Annotated[
    LayerSpec, BeforeValidator(_short_for("make"), json_schema_input_type=LayerSpec | str)
]


class Config(Section):
    image_data_format: (
        Annotated[str, _choice("data format", ("channels_last", "channels_first"))] | None
    ) = None
    floatx: Annotated[str, _choice("floatx", dtypes.FLOATX)] | None = None
    dtype_policy: Text | None = None


class RaisesSpec(Section):
    type: Annotated[Text, _pattern(r"[A-Za-z]\w*", "the bare name of an exception class")]
    """The name of the exception's class, or of a base class."""
    match: Regex | None = None
    """A regular expression to search the message for."""


Raises = Annotated[
    RaisesSpec, BeforeValidator(_short_for("type"), json_schema_input_type=RaisesSpec | str)
]


class Tolerance(Section):
    rtol: Margin | None = None
    atol: Margin | None = None


class OutputSpec(Section):
    shape: Shape | None = None
    """In symbolic modes `null` must be unknown. In the others it is any size."""
    dtype: Text | None = None
    """A dtype, or an expression such as `floating(dtype)`."""
    values: Any = None
    mask: Any = None
    """The output's Keras mask. `null` means that there is none."""
    storage: Annotated[str, _choice("storage", ("dense", "sparse", "ragged"))] | None = None
    tolerance: Tolerance | None = None


def _counted(outputs: Any) -> Any:
    is_count = type(outputs) is int and 0 <= outputs <= 1000
    return [{}] * outputs if is_count else outputs


Outputs = Annotated[
    list[OutputSpec], BeforeValidator(_counted, json_schema_input_type=list[OutputSpec] | int)
]


class Expect(OutputSpec):
    raises: Raises | None = None
    or_raises: Raises | None = None
    """The call may refuse in this way. If it returns, all the rest must hold."""
    grad: dict[Name, Any] | None = None
    """Input or weight name to the gradient of the sum of the outputs, or to `numeric`."""
    state: dict[Name, Any] | None = None
    """Layer name to its variables after the call, in a list or by name."""
    logs: dict[str, Any] | None = None
    """Entries of the History or the dict that the call returns. `null` means absent."""
    range: Any = None
    """The lowest and the highest value that a random result may hold."""
    mean: Any = None
    std: Any = None
    holds: Texts | None = None
    """NumPy expressions about `result` that must be true."""
    outputs: Outputs | None = None
    """For a call that returns several tensors: their number, or one entry for each."""


class Override(Expect):
    compiled: Literal[False] | None = None
    """`false` where Keras declines to compile by design. The mode is then `unsupported`."""
    unsupported: Literal[True] | None = None
    """`true` where `raises` says that nothing can be checked there. That is then the status."""
    device: Literal["cpu"] | None = None
    """`cpu` where the result may be on the host by design, whatever device the call ran on."""
    inputs: Annotated[dict[Name, Any], Field(min_length=1)] | None = None
    """Each input that the call changes by design, to its values afterwards or to `changed`."""


class When(Section):
    """All that it holds must match. Any other key is a matrix name."""

    model_config = ConfigDict(extra="allow")
    backend: Backends | None = None
    device: Devices | None = None
    mode: Modes | None = None
    keras: Annotated[Text, AfterValidator(_versions)] | None = None
    """A version range, such as ">=3.9,<3.13"."""


class Except(Section):
    rule: Text | None = None
    when: When
    step: Text | None = None
    """The step that it is about. Without it, the entry is read as the case's own `expect` is."""
    expect: Override
    because: Text


class Known(Section):
    rule: Text | None = None
    when: When = Field(default_factory=When)
    step: Text | None = None
    """The step that fails. Without it, any may."""
    fails: Checks
    """Exactly the checks that fail."""
    match: Regex | None = None
    """A regular expression that the failure's cause must hold."""
    unstable: bool = False
    """`true` where the wrong values vary from run to run. Only their positions are then pinned."""
    because: Text
    cause: Cause | None = None
    """A name for the root cause, such as `sort-misplaces-nan`. Other entries may share it."""
    severity: Severity | None = None
    """`serious` on ordinary inputs, `edge` on unusual ones, `minor` if the call is invalid."""
    owner: Owner | None = None
    """The project whose code must change, such as `keras` or `torch`."""
    issue: Urls | None = None


class PinSpec(Section):
    case: Texts
    targets: Texts
    """Backends, or a backend with its device, such as `jax/cuda`."""
    modes: Modes
    of: Text
    """The check that fails, and what it is about."""
    says: Text | None = None
    at: Positions | None = None
    """The positions of the wrong values, counted through the whole array."""
    gives: list[Any] | None = None


class RuleUse(Section):
    """Names a shared rule. Any other key of the entry replaces the rule's."""

    model_config = ConfigDict(extra="allow")
    rule: str


def _or_rule(entry: type[Section], kind: str) -> BeforeValidator:
    forms = entry | RuleUse | str
    return BeforeValidator(lambda x: shared_rules.resolve(x, kind), json_schema_input_type=forms)


class StepSpec(Section):
    call: Text
    within: Text | None = None
    """A context that this step runs in, in place of the case's."""
    repeat: dict[Name, Annotated[list[Value], Field(min_length=1)]] = {}
    """One step for each combination. Its expressions use the names as params."""
    reference: Text | None = None
    expect: Expect = Field(default_factory=Expect)


Step = Annotated[
    StepSpec, BeforeValidator(_short_for("call"), json_schema_input_type=StepSpec | str)
]


class ExportSpec(Section):
    model: Name | None = None
    """The layer to export, in place of a functional model of the call."""
    options: Text | None = None
    """More arguments of `model.export(...)`."""
    by_name: bool = False
    """`true` where the file must know its inputs by the spec's names."""


class Case(Section):
    inputs: dict[Name, Tensor] = {}
    params: dict[Name, Value] = {}
    """Plain Python values."""
    matrix: dict[Name, Annotated[list[Value], Field(min_length=1)]] = {}
    """One case per combination. `dtype` also sets the default dtype of the inputs."""
    layers: dict[Name, Layer] = {}
    compile: Text | None = None
    """The arguments of `model.compile(...)`, for the layer that is named `model`."""
    write: Texts | None = None
    """Expressions that the writer of a moving mode runs. The call then runs beside their files."""
    export: ExportSpec | None = None
    """What the modes that export do."""
    define: dict[Name, Text] = {}
    """Names for expressions that `reference` and `expect` share."""
    call: Text | None = None
    """The expression under test."""
    within: Text | None = None
    """A context that the call runs in, such as `keras.device("cpu:0")`."""
    steps: Annotated[dict[Text, Step], Field(min_length=1)] | None = None
    """In place of `call`: named calls that run in order, on the same layers."""
    reference: Text | None = None
    """A NumPy or SciPy expression that gives the expected values."""
    config: Config = Field(default_factory=Config)
    modes: Modes | None = None
    also: Modes | None = None
    """More modes, besides the default ones."""
    backends: Backends | None = None
    """The backends that it is for. On the others it is `unsupported`."""
    masking: Masking | None = None
    """What the call does with a mask."""
    expect: Expect = Field(default_factory=Expect)
    compare: Aspects | None = None
    """What the diff holds equal between backends."""
    across: Annotated[str, _choice("word", ("backends", "modes"))] | None = None
    """Makes `run` check `compare` too: between backends, or between eager and each other mode."""
    except_: list[Annotated[Except, _or_rule(Except, "except")]] = Field([], alias="except")
    """Differences by design."""
    known: list[Annotated[Known, _or_rule(Known, "known")]] = []
    """Bugs."""


class Spec(Case):
    """A backspec contract. Keys at the top are defaults for every case."""

    title: Text
    """The contract in one sentence."""
    issue: Urls | None = None
    since: Annotated[Text, _pattern(r"[0-9]{1,4}(\.[0-9]{1,4}){0,2}", "a Keras release")] | None = (
        None
    )
    """The first Keras release that has the API."""
    python: Annotated[Text, _pattern(r"[^/\\\0]+\.py", "the name of a .py file")] | None = None
    """A file beside the spec, whose functions and classes `call` and `layers` can name."""
    cases: Annotated[dict[Text, Case], Field(min_length=1)] | None = None
    needs: Libraries | None = None
    """Libraries that must be installed beside the backend, as for `tf.data`."""
    laws: dict[Text, Text] = {}
    """Each law that is not true of this symbol, or `all`, to the reason."""
    pins: list[PinSpec] = []
    """What the known bugs do. `backspec pin` writes this."""
