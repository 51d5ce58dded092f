title: while_loop repeats its body while the condition holds, up to maximum_iterations times
inputs:
  x: {shape: [null, 3]}
  n: {values: 0, dtype: int32}
params: {args: {}}
call: "ops.while_loop(lambda n, a: n < 3, lambda n, a: (n + 1, 2 * a), (n, x), **args)"
cases:
  main:
    reference: (n + 3, 8 * x)
    expect:
      outputs: [{shape: [], dtype: int32}, {shape: [null, 3], dtype: float32}]
    except:
      - when: {backend: mlx, mode: jit}
        expect: {raises: {type: UnboundedLoopError, match: maximum_iterations}, unsupported: true}
        because: mlx compiles a loop by unrolling it, so the plugin asks for a limit. Pass `maximum_iterations`.
  limited_with_nan:
    inputs: {x: [nan, inf, 1]}
    params: {args: {maximum_iterations: 2}}
    reference: (n + 2, 4 * x)
  no_steps:
    inputs: {n: {values: 3, dtype: int32}}
    reference: (n, x)
    modes: [eager, symbolic]
  one_tensor:
    inputs: {x: [1, 2]}
    call: "ops.while_loop(lambda a: ops.sum(a) < 20, lambda a: 2 * a, x)"
    reference: 8 * x
    modes: [eager, symbolic]
  gradient:
    params: {args: {maximum_iterations: 5}}
    reference: (n + 3, 8 * x)
    modes: [eager, grad]
    expect: {grad: {x: "np.full(x.shape, 8)"}}
    except:
      - when: {backend: jax, mode: grad}
        expect: {raises: {type: ValueError, match: Reverse-mode differentiation}}
        because: JAX documents that its while loop has no reverse-mode gradient. Use `ops.scan`, or `ops.fori_loop` with fixed bounds.
