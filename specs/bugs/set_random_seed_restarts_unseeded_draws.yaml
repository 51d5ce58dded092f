title: set_random_seed makes unseeded draws start again
issue: https://github.com/keras-team/keras/pull/21874
call: "[(keras.utils.set_random_seed(seed), random.normal((4,)))[-1] for seed in (11, 11, 12)]"
modes: [eager]
expect: {holds: ["result[0] == result[1]", "result[0] != result[2]"]}
