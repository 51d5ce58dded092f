title: A symbolic rearrange moves, merges and splits an axis of unknown size
since: "3.9"
inputs:
  x: {shape: [null, 3, 4]}
modes: [symbolic]
cases:
  moved:
    call: ops.rearrange(x, "b h w -> h b w")
    expect: {shape: [3, null, 4]}
  merged:
    call: ops.rearrange(x, "b h w -> (b h) w")
    expect: {shape: [null, 4]}
  split:
    call: ops.rearrange(x, "(a b) h w -> a b h w", a=2)
    expect: {shape: [2, null, 3, 4]}
