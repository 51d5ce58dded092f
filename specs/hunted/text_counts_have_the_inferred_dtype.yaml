title: TextVectorization counts tokens in the dtype that its symbolic call declares
inputs:
  x: {values: [a b a], dtype: string}
layers:
  count: layers.TextVectorization(vocabulary=["a", "b"], output_mode="count")
call: count(x)
# The documentation names no dtype for the counts.
across: modes
compare: [dtype]
modes: [eager, symbolic]
except:
  - {rule: needs_tensorflow, when: {backend: [jax, numpy, torch]}}
known:
  - when: {backend: tensorflow, mode: symbolic}
    fails: dtype
    because: "`IndexLookup.call` encodes in the dtype of its indices, int64, while `compute_output_spec` declares floatx for every output mode but `int`."
    cause: lookup-encodings-are-int64
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [tensorflow], modes: [symbolic], of: "dtype: output 0", says: "float32"}
