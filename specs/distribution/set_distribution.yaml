title: set_distribution decides where the variables that are made afterwards live, until it is given None
python: layouts.py
inputs: {x: {shape: [2, 4]}}
modes: [eager]
except: [numpy_has_no_devices, replicas_are_cpus]
cases:
  it_becomes_the_current_one:
    call: |-
      on_devices(2, lambda: [
        keras.distribution.set_distribution(one) or keras.distribution.distribution() is one
        for one in (keras.distribution.DataParallel(devices=cpus(2)), None)])
    expect: {values: [true, true]}
  a_variable_is_cut_and_then_no_longer:
    call: |-
      on_devices(2, lambda: tuple(
        keras.distribution.set_distribution(one) or shards(keras.Variable(x, name="w").value)[-1]
        for one in (keras.distribution.ModelParallel(layout_map=layout_map(grid(1, 2), {"w": (None, "model")})), None)))
    reference: (x[:, 2:], x)
    except:
      - {rule: tensorflow_ignores_distributions, expect: {outputs: [{values: x}, {values: x}]}}
