title: set_random_seed makes every source of random numbers start again from the seed
python: draws.py
modes: [eager]
cases:
  repeats:
    matrix: {source: [python, numpy, framework, unseeded_draw, seed_generator, initializer, layer]}
    call: "[(keras.utils.set_random_seed(seed), draw(source), draw(source))[1:] for seed in (11, 11, 12)]"
    expect:
      holds:
        - result[0] == result[2]  # The same seed gives the same two draws.
        - result[1] == result[3]
        - result[0] != result[1]  # The second draw is a new one.
        - result[0] != result[4]  # Another seed gives other draws.
  numpy_gets_that_very_seed:
    call: (keras.utils.set_random_seed(11), draw("numpy"))[1]
    reference: np.random.RandomState(11).uniform(size=6)
  python_gets_that_very_seed:
    call: (keras.utils.set_random_seed(11), draw("python"))[1]
    # Python seeds the same Mersenne Twister, from a list of 32-bit words.
    reference: np.random.RandomState([11]).uniform(size=6)
  leaves_seeded_draws:
    call: "[(keras.utils.set_random_seed(seed), random.uniform((6,), seed=7))[1] for seed in (11, 12)]"
    expect: {holds: "result[0] == result[1]"}
  leaves_an_existing_generator:
    call: "[(generator.next(), keras.utils.set_random_seed(11), state_of(generator))[2] for generator in [random.SeedGenerator(7)]]"
    expect: {values: [7, 1]}
  seed_is_not_an_integer:
    call: keras.utils.set_random_seed(1.5)
    expect: {raises: {type: ValueError, match: to be an integer}}
