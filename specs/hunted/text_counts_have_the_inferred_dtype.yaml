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
