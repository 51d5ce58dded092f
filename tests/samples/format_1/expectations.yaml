format: 1
known:
  - {spec: format_1/spec, case: listed_elsewhere, when: {backend: numpy}, fails: dtype, because: A sample.}
