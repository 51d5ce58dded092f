title: elastic_transform gives the same image for the same seed
inputs:
  x: {shape: [4, 5, 1]}
call: "[ops.image.elastic_transform(x, alpha=3.0, sigma=1.0, seed=1) for again in range(2)]"
modes: [eager]
expect:
  holds: result[0] == result[1]
known:
  - when: {backend: torch}
    fails: properties
    because: The seeded generator is made only on the meta device, so the seed is ignored.
    cause: torch-elastic-transform-ignores-seed
    severity: serious
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [torch], modes: [eager], of: "properties", says: "result[0] == result[1]"}
  - {case: "default", targets: [torch], modes: [eager], of: "result: output 0", says: "float32 [4, 5, 1]", gives: [-0.6560203, -0.7291028, 0.3925861, 0.2402879, 0.6370682, 0.3320986, -0.04950859, 0.193968, 0.6682054, 0.4495987, 0.2593726, 0.009900987, 0.9856502, -0.2979641, -0.1154815, -0.4231495, -0.3595938, 0.3924709, -0.08605218, -0.08005679]}
  - {case: "default", targets: [torch], modes: [eager], of: "result: output 1", says: "float32 [4, 5, 1]", gives: [0.4331458, 0.1411028, -0.5340457, -0.2677406, -0.07790451, 0.09479302, 0.5367447, 0.01208841, 0.3706529, 0.5556016, 0.3726968, -0.1436051, -0.29127, -0.5688688, 0.5153917, -0.4747993, -0.04145965, -0.3787426, -0.4356861, 0.04552143]}
