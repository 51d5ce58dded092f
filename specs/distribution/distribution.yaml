title: distribution() gives the distribution of the innermost scope, and None outside all of them
python: layouts.py
modes: [eager]
layers:
  outer: keras.distribution.DataParallel(devices=cpus(2))
  inner: keras.distribution.DataParallel(devices=cpus(4))
cases:
  none_at_first:
    call: "ops.array([keras.distribution.distribution() is None, within(outer, lambda: keras.distribution.distribution() is outer)])"
    expect: {values: [true, true]}
  nested_scopes:
    call: |-
      ops.array([
        *within(outer, lambda: [within(inner, lambda: keras.distribution.distribution() is inner), keras.distribution.distribution() is outer]),
        keras.distribution.distribution() is None])
    expect: {values: [true, true, true]}
  an_error_ends_the_scope:
    call: "ops.array(within(outer, lambda: after_an_error_within(inner, lambda: keras.distribution.distribution() is outer)))"
    expect: {values: true}
