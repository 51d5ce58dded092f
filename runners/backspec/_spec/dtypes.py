"""The dtypes that a spec can name."""

FLOATX = ("float32", "float16", "bfloat16", "float64")
FLOATS = (*FLOATX, "float8_e4m3fn", "float8_e5m2")
INTEGERS = tuple(f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64))
ALL = (*FLOATS, *INTEGERS, "bool", "complex64", "complex128", "string")
