title: imag takes the imaginary part, which is zero for a real input
inputs:
  x: {values: [[3+4j, -1+0.5j, -2j], [5, 0, -6-7j]], shape: [null, 3], dtype: complex64}
call: ops.imag(x)
reference: np.imag(x)
cases:
  values:
    expect: {shape: [null, 3], dtype: float32}
    known:
      - fails: dtype
        when: {mode: symbolic}
        because: Imag's output spec copies the input's complex dtype.
        cause: symbolic-real-results-stay-complex
        severity: edge
        owner: keras
  real_input:
    matrix: {dtype: [float32, float16, int32]}
    inputs: {x: [-2, 0, 3]}
    modes: [eager, symbolic]
    expect: {dtype: dtype}
    known:
      - fails: raises
        when: {backend: torch, mode: eager}
        match: not implemented for tensors with non-complex
        because: The input goes straight to torch.imag, which takes only complex tensors.
        cause: torch-imag-refuses-real-input
        severity: edge
        owner: keras
  nan:
    inputs: {x: {values: [1+2j, 3+4j], dtype: complex64}, scale: {values: [nan, 1], dtype: complex64}}
    call: ops.imag(x * scale)
    reference: np.imag(x * scale)
    modes: [eager]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "values", targets: [jax, numpy, tensorflow, torch], modes: [symbolic], of: "dtype: output 0", says: "complex64"}
  - {case: ["real_input[dtype=float16]", "real_input[dtype=float32]", "real_input[dtype=int32]"], targets: [torch], modes: [eager], of: "raises", says: "TypeError: imag is not implemented for tensors with non-complex dtypes."}
