title: geomspace with an integer dtype converts the finished progression
since: "3.14"
# No term between the ends is near a whole number, so rounding errors cannot move one.
call: ops.geomspace(1, 50, 3, endpoint=False, dtype="int32")
reference: np.geomspace(1, 50, 3, endpoint=False, dtype="int32")
expect: {dtype: int32}
modes: [eager]
