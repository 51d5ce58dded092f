title: A sample with `backends`, a change to an input, and exceptions that have frames
python: own.py
inputs:
  x: [[-1, 2]]
modes: [eager]
cases:
  elsewhere:
    backends: torch
    call: ops.abs(x)
    expect: {values: [[1, 2]]}
  changes_its_input:
    backends: [jax, numpy]
    call: doubled(x)
    reference: 2 * x
    except:
      - when: {backend: numpy}
        expect: {inputs: {x: 2 * x}}
        because: NumPy's arrays are mutable.
  lacks_a_package:
    call: importing(x)
    expect: {values: [[-1, 2]]}
    except:
      - when: {backend: numpy}
        expect: {raises: {type: ImportError, match: no_such_package}, unsupported: true}
        because: No toolchain has it.
  in_the_writer:
    layers: {dense: layers.Dense(-1)}
    write: [x.tofile("x"), dense.built]
    call: x
    modes: [to_numpy]
    expect: {values: [[-1, 2]]}
  in_the_second_step_of_the_writer:
    write: [x.tofile("x"), "ops.matmul(x, x)"]
    call: x
    modes: [to_numpy]
    expect: {values: [[-1, 2]]}
