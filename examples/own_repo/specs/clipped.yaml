title: Clipped limits its input on both sides, and keeps the mask
python: clipped.py
inputs:
  x: {values: [[[-3], [0.5], [9]]], mask: [[true, true, false]]}
layers:
  clipped: Clipped(2)
call: clipped(x)
reference: np.clip(x, -2, 2)
masking: passes
