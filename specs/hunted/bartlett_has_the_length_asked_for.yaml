title: bartlett has the length that is asked for, even one that floatx cannot hold
since: "3.10"
config: {floatx: float16}
call: ops.bartlett(2049)
expect: {shape: [2049], dtype: float16}
modes: [eager]
