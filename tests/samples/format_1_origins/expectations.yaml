format: 1
known:
  - spec: spec
    case: in_the_writer
    when: {backend: numpy, device: cpu}
    fails: [raises]
    because: This layer is wrong on purpose.
  - spec: spec
    case: in_the_second_step_of_the_writer
    when: {backend: numpy, device: cpu}
    fails: [raises]
    because: These shapes are wrong on purpose.
