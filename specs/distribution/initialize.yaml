title: initialize tells the backend the first job's address, the number of processes and this one's number
python: cluster.py
modes: [eager]
except:
  - rule: numpy_has_no_devices
    # The second is the spec's own refusal, on a plugin.
    expect: {raises: {type: Exception, match: "'NoneType' object has no attribute 'initialize'|would really connect"}, unsupported: true}
  - {rule: tensorflow_ignores_distributions, when: {device: [cpu, cuda, metal]}}
cases:
  arguments:
    call: "joins(lambda: keras.distribution.initialize(addresses(1234, 2345, 3456), 3, 1))"
    expect: {values: [1234, 3, 1]}
  the_coordinator_alone:
    call: "joins(lambda: keras.distribution.initialize(job_addresses=addresses(1234), num_processes=2, process_id=0))"
    expect: {values: [1234, 2, 0]}
  environment:
    call: |-
      joins(lambda: keras.distribution.initialize(), KERAS_DISTRIBUTION_JOB_ADDRESSES=addresses(1234, 2345), KERAS_DISTRIBUTION_NUM_PROCESSES="2", KERAS_DISTRIBUTION_PROCESS_ID="1")
    expect: {values: [1234, 2, 1]}
  an_argument_wins_over_the_environment:
    call: |-
      joins(lambda: keras.distribution.initialize(addresses(1234), 2, 0), KERAS_DISTRIBUTION_JOB_ADDRESSES=addresses(9), KERAS_DISTRIBUTION_NUM_PROCESSES="9", KERAS_DISTRIBUTION_PROCESS_ID="8")
    expect: {values: [1234, 2, 0]}
  more_addresses_than_processes:
    call: "joins(lambda: keras.distribution.initialize(addresses(1234, 2345, 3456), 2, 0))"
    expect: {raises: {type: ValueError, match: num_processes}}
