title: serialize_keras_object gives plain data, from which every backend makes an equal object
python: files.py
inputs: {x: {shape: [2, 3]}, y: {shape: [2, 3]}}
layers:
  made: keras.saving.deserialize_keras_object(read_json("o.json"))
write: write_json("o.json", keras.saving.serialize_keras_object(thing))
modes: [to_jax, to_tensorflow, to_torch, to_numpy]
cases:
  tensor:
    matrix: {dtype: [float32, bfloat16, int32, bool]}
    layers: {thing: ops.convert_to_tensor(x)}
    call: made
    reference: x
    expect: {dtype: dtype, tolerance: {rtol: 0, atol: 0}}
  array:
    layers: {thing: dict(inside=x)}
    call: made["inside"]
    reference: x
    expect: {dtype: float32, tolerance: {rtol: 0, atol: 0}}
    modes: [to_next]
  python_values:
    layers: {thing: 'dict(none=None, text="é", raw=b"ab", nested=[1, [2.5, True]], dots=...)'}
    call: made == dict(none=None, text="é", raw=b"ab", nested=[1, [2.5, True]], dots=...)
    expect: {values: true}
    modes: [to_next]
  loss:
    layers: {thing: 'losses.Huber(0.25, reduction="sum")'}
    call: made(x, y)
    reference: scipy.special.huber(0.25, x - y).mean(-1).sum()
  function:
    layers: {thing: activations.softsign}
    call: made(x)
    reference: x / (1 + np.abs(x))
    modes: [to_next]
  schedule:
    layers: {thing: "optimizers.schedules.ExponentialDecay(0.4, 2, 0.5)"}
    call: made(3)
    reference: 0.4 * 0.5 ** 1.5
    modes: [to_next]
  optimizer:
    layers: {thing: "optimizers.Lamb(0.25, beta_1=0.5)"}
    call: ops.array([made.get_config()["learning_rate"], made.beta_1])
    expect: {values: [0.25, 0.5]}
    modes: [to_next]
  no_config:
    write: null
    call: keras.saving.serialize_keras_object(range(3))
    expect: {raises: {type: TypeError, match: Cannot serialize}}
    modes: [eager]
