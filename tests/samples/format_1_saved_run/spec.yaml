title: A spec with the keys that devices brought
inputs:
  x: [1, 2]
reference: x
modes: [eager, symbolic]
cases:
  on_the_host:
    call: ops.convert_to_numpy(x)
    modes: [eager]
    except:
      - when: {device: [cuda, metal]}
        expect: {device: cpu}
        because: NumPy arrays live on the host.
  spared:
    call: ops.abs(x)
    known:
      - {fails: values, when: {mode: eager}, because: A bug that the expectation file sets aside.}
  wrong:
    call: ops.negative(x)
