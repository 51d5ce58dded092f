title: linspace with an integer dtype rounds down, below zero too
call: ops.linspace(-2, 1, 5, dtype="int32")
reference: np.linspace(-2, 1, 5, dtype="int32")
modes: [eager]
