title: ctc_decode spells out the best path, or the likeliest label sequences, padded with -1
since: "3.3"
inputs:
  x:
    values:
      - [[0.1, 2, 0.3], [0.4, 1.5, -1], [1.2, 0.2, 0.9], [-0.5, 0.8, 0.6]]
      - [[0.2, -0.3, 1.1], [0.7, 0.1, 0.9], [0.3, 1.4, -0.2], [0, 0.5, 3]]
    shape: [null, 4, 3]
  lengths: {values: [4, 3], shape: [null], dtype: int32}
params: {args: {}}
call: ops.ctc_decode(x, lengths, **args)
reference: ref.losses.ctc_greedy(x, lengths, **args)
modes: [eager, symbolic]
expect:
  outputs: [{dtype: int32}, {dtype: float32}]
cases:
  greedy:
    also: [traced, jit]
    except:
      - when: {backend: tensorflow, mode: jit}
        expect: {raises: {type: InvalidArgumentError, match: CTCGreedyDecoder}, unsupported: true}
        because: TensorFlow's CTCGreedyDecoder has no XLA kernel, and the error says so. Decode outside the compiled function.
  greedy_arguments:
    matrix:
      args: [{merge_repeated: False}, {mask_index: 2}]
  beam_search:
    # 32 beams hold every sequence that four steps can spell, so the search is exact.
    matrix:
      args: [{top_paths: 3}, {top_paths: 3, mask_index: 1}]
    call: ops.ctc_decode(x, lengths, strategy="beam_search", beam_width=32, **args)
    reference: ref.losses.ctc_likeliest(x, lengths, **args)
  one_beam_misses_the_likeliest:
    # Each step is blank with probability 0.6: [1] has 0.64 in all, but is pruned after one step.
    inputs: {x: [[[0.6, 0.4], [0.6, 0.4]]], lengths: {values: [2], dtype: int32}}
    call: ops.ctc_decode(ops.log(x), lengths, strategy="beam_search", beam_width=1)
    reference: (np.array([[[-1, -1]]]), np.log([[0.36]]))
  half_precision_is_widened:
    matrix: {dtype: [float16, bfloat16]}
  nan_reaches_the_score:
    inputs: {x: [[[nan, nan], [0, 1]], [[0, 1], [2, 1]]], lengths: {values: [2, 2], dtype: int32}}
    call: ops.ctc_decode(x, lengths)[1]
    reference: -x.max(-1).sum(-1, keepdims=True)
    expect: {outputs: [{dtype: float32}]}
  unknown_strategy:
    params: {args: {strategy: exhaustive}}
    modes: [eager]
    expect: {raises: ValueError}
