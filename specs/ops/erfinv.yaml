title: erfinv inverts erf, and is infinite at -1 and 1
since: "3.1"
inputs:
  x: {shape: [null, 5], range: [-0.9, 0.9]}
call: ops.erfinv(x)
reference: scipy.special.erfinv(x)
cases:
  values:
    expect: {shape: [null, 5], dtype: float32, grad: {x: numeric}}
  edges:
    inputs: {x: [-inf, -1.5, -1, 0, 0.999, 1, 1.5, nan]}
  next_to_one:
    inputs: {x: [-0.99999994, 0.99999994]}
    modes: [eager]
    except:
      - when: {backend: tensorflow, keras: ">=3.16"}
        expect: {values: "scipy.special.erfinv(np.sign(x) * float(np.float32(1 - 1e-7)))"}
        because: Keras keeps the input 1e-7 away from 1 on purpose, as TensorFlow's kernel is infinite any closer.
  dtypes:
    matrix: {dtype: [float16, bfloat16, int32, bool]}
    inputs: {x: {shape: [2, 5], range: [-1, 1]}}
    modes: [eager, symbolic]
    reference: scipy.special.erfinv(x.astype(float))
    expect: {dtype: floating(dtype)}
  empty:
    inputs: {x: {shape: [0, 3]}}
    modes: [eager, symbolic]
