"""PyTorch."""

from __future__ import annotations

import contextlib
import functools
import importlib
import os
import re
import sys
from collections.abc import Callable, Iterator
from typing import Any

os.environ.update(
    PYTORCH_NVML_BASED_CUDA_CHECK="1",  # So that asking for CUDA does not start its driver.
    TORCHINDUCTOR_COMPILE_THREADS="1",
)

import keras
import torch
import torch._dynamo

from backspec._observe.adapters import private_names
from backspec._observe.process import audit, recorder
from backspec.adapter import Adapter, Function, Watch, _Proof

# Past this many variants of one function, dynamo runs it eagerly. Every layer shares `__call__`.
_RECOMPILE_LIMIT = 256
_MET_AN_ERROR = re.compile(
    r"Observed exception|fake tensor|TorchRuntimeError|BackendCompilerFailed"
)
_IN_A_CALL = re.compile(r"in (torch_dynamo_resume_in_)?call(_at_\d+)?\n")
_AROUND_THE_MODEL = re.compile(r"keras/src/(losses|metrics|optimizers|trainers/compile_utils)")
# Otherwise each fork would import these for its first backward pass or symbolic size.
_IMPORTED_LATE = (
    "torch._inductor.lowering",
    "torch._inductor.pattern_matcher",
    "sympy.tensor.tensor",
)

# Keras 3.0 goes with torch 2.2, which has only the private name.
_is_compiling = getattr(torch.compiler, "is_compiling", None) or torch._dynamo.is_compiling


class TorchAdapter(Adapter):
    def _prepare(self) -> None:
        for code in audit.CALLBACKS:
            torch._dynamo.eval_frame.skip_code(code)
        if recorder.is_on():
            _record_what_dynamo_reads()
        torch._dynamo.config.cache_size_limit = _RECOMPILE_LIMIT
        # Dynamo flushes the processor's caches after each compilation, only to log a timing.
        if hasattr(torch._dynamo.guards, "profile_guard_manager"):
            torch._dynamo.guards.profile_guard_manager = lambda *arguments: 0.0
        # The first compilation imports and tabulates for seconds. On the CPU it is safe to do that
        # before forking, as long as no gradient is taken: that would start autograd's threads.
        # On a GPU it is not, as dynamo opens the device to save its random state.
        if self.device == "cpu":
            with torch.no_grad():
                torch.compile(_warm_up, backend="aot_eager")(torch.ones(2, 2))
            self._try_the_proof()
        for module in _IMPORTED_LATE:
            with contextlib.suppress(ImportError):
                importlib.import_module(module)

    @contextlib.contextmanager
    def _reseeding(self) -> Iterator[None]:
        """For each kind of device that is not open, torch would format the whole stack."""
        sys.tracebacklimit = 0
        try:
            yield
        finally:
            del sys.tracebacklimit

    def can_fork(self) -> bool:
        return True

    def open_device(self) -> None:
        if self.device == "cuda":
            torch.cuda.init()
            torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = False
        elif self.device == "metal" and not torch.backends.mps.is_available():
            raise LookupError("torch finds no MPS device")
        if self.device != "cpu":
            self._try_the_proof()

    def _try_the_proof(self) -> None:
        """It reads dynamo's private counters and the text of stacks, which any release may change
        without an error. These calls use no Keras, or every spec would count as reaching it."""
        for work, wanted in _TRIALS:
            inside: list[bool] = []

            def call(x: Any, work: Any = work, inside: list[bool] = inside) -> Any:
                inside.append(self.inside_compiler(x))
                return work(x)

            with self._watching(_is_in_model, "eager") as watch, torch.no_grad():
                error = None
                try:
                    torch.compile(call)(torch.ones(2))
                except Exception as raised:
                    error = raised
                proof = watch(any(inside), error)
            found = (bool(error), proof.compiled and not proof.escaped, proof.graphs, any(inside))
            if found[: len(wanted)] != wanted:
                reason = "it cannot tell a call that dynamo compiles from one that runs eagerly"
                raise private_names.misfit("torch", reason) from error
        torch._dynamo.reset()

    def device_of(self, value: Any) -> str | None:
        if not isinstance(value, torch.Tensor):
            return None
        return "metal" if value.device.type == "mps" else str(value.device.type)

    def finish(self, value: Any) -> None:
        if self.device != "cpu":
            getattr(torch, os.environ["KERAS_TORCH_DEVICE"]).synchronize()

    def inside_compiler(self, argument: Any) -> bool:
        return bool(_is_compiling())

    @contextlib.contextmanager
    def _watch_compiler(self) -> Iterator[Watch]:
        with self._watching(_is_in_call, self.compiler) as watch:
            yield watch

    def _watch_training(self) -> contextlib.AbstractContextManager[Watch]:
        return self._watching(_is_in_model, self.compiler)

    @contextlib.contextmanager
    def _watching(self, counts: Callable[[str], bool], compiler: str | None) -> Iterator[Watch]:
        """`counts` is given the stack at a node of a graph."""
        counters = torch._dynamo.utils.counters
        real_backend = torch._dynamo.lookup_backend(compiler)
        graphs, graph_errors = [], []

        def backend(graph: Any, example_inputs: Any) -> Any:
            work = filter(_is_work, graph.graph.nodes)
            if any(counts(node.meta.get("stack_trace") or "") for node in work):
                graphs.append(graph)
            compiled = real_backend(graph, example_inputs)

            def watched(*arguments: Any) -> Any:
                try:
                    return compiled(*arguments)
                except Exception as error:
                    graph_errors.append(error)
                    raise

            return watched

        def watch(inside: bool, error: BaseException | None) -> _Proof:
            breaks = sum(counters["graph_break"].values())
            if error is None:
                # An identity, such as dropout at inference, is traced whole and leaves no graph.
                return _Proof(bool(graphs) or (inside and not breaks), breaks, graphs=len(graphs))
            # If dynamo traces its way to an exception, it notes that and reruns the code eagerly.
            said = [*counters["unimplemented"], *counters["graph_break"], repr(error)]
            is_met = graph_errors or _MET_AN_ERROR.search("\n".join(map(str, said)))
            escaped = "" if is_met else "the call raised in code that ran eagerly"
            return _Proof(counters["frames"]["total"] > 0, breaks, escaped, len(graphs))

        torch._dynamo.reset()
        counters.clear()
        # Keras's trainer calls torch.compile with no way to choose the compiler.
        real_compile = torch.compile
        torch.compile = functools.partial(real_compile, backend=backend)
        # Dynamo's first use turns these checks off for good, so no eager call would meet them.
        check_arguments = torch.distributions.Distribution.set_default_validate_args
        check_arguments(False)
        try:
            yield watch
        finally:
            torch.compile = real_compile
            check_arguments(True)

    def jit(self, function: Function, arguments: list[Any], variables: list[Any]) -> Any:
        with torch.no_grad():  # Otherwise the backward pass would be compiled too.
            return torch.compile(function)(arguments)

    def gradients(
        self, total: Function, arguments: list[Any], positions: list[int], compiled: bool
    ) -> list[Any]:
        return self._gradients_with_weights(total, arguments, positions, [], compiled)

    def _gradients_with_weights(
        self,
        total: Function,
        arguments: list[Any],
        positions: list[int],
        weights: list[Any],
        compiled: bool,
    ) -> list[Any]:
        sources = [arguments[position].requires_grad_() for position in positions]
        sources += [weight.value for weight in weights]
        result = (torch.compile(total) if compiled else total)(arguments)
        found = [None] * len(sources)
        if result.requires_grad:
            found = torch.autograd.grad(result, sources, allow_unused=True)
        pairs = zip(sources, found, strict=True)
        return [torch.zeros_like(source) if grad is None else grad for source, grad in pairs]


def _record_what_dynamo_reads() -> None:
    """It interprets a function's bytecode, so Python never sees that function start."""
    for code in recorder.CALLBACKS:
        torch._dynamo.eval_frame.skip_code(code)
    translator = torch._dynamo.symbolic_convert.InstructionTranslatorBase
    real = translator.__init__

    def noting(self: Any, *arguments: Any, **options: Any) -> None:
        real(self, *arguments, **options)
        recorder.note(self.f_code)

    translator.__init__ = noting


def _is_work(node: Any) -> bool:
    """It computes a tensor. Keras's moving and detaching do not count."""
    results = torch.utils._pytree.tree_flatten(node.meta.get("example_value"))[0]
    computes = node.op.startswith("call_") and any(map(torch.is_tensor, results))
    return bool(computes and node.target not in ("to", "detach"))


def _is_in_call(stack: str) -> bool:
    """And not in what surrounds it: our own sum, or the trainer's optimizer and loss tracker."""
    return "in sum_of_floats" not in stack and ("trainer.py" not in stack or "in run\n" in stack)


def _is_in_model(stack: str) -> bool:
    """A loss has a `call` too, and compiling that says nothing of the layers."""
    return bool(_IN_A_CALL.search(stack)) and not _AROUND_THE_MODEL.search(stack)


def _warm_up(x: Any) -> Any:
    return keras.ops.sum(keras.ops.where(x > 0, keras.ops.matmul(x, x), keras.ops.zeros((2, 2))))


def _add(x: Any) -> Any:
    return x + 1


def _refuse(x: Any) -> Any:
    raise ValueError("refused")


# Whether the call raises and counts as compiled, how many graphs it has, and whether it saw dynamo.
_TRIALS = (
    (_add, (False, True, 1, True)),
    (torch.compiler.disable(_add), (False, False, 0)),
    (_refuse, (True, True) if torch.__version__ >= "2.4" else (True,)),  # It learnt `raise` then.
    (torch.compiler.disable(_refuse), (True, False)),
)

ADAPTER = TorchAdapter
