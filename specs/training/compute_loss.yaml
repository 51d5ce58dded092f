title: compute_loss gives the loss that training minimises, and a model may override it
python: overrides.py
inputs: {x: {shape: [5, 2]}, y: {shape: [5, 1]}, w: [0.5, 2, 0, 3, 1.5]}
layers:
  model: {make: OwnLoss(), weights: &weights {kernel: {shape: [2, 1]}, bias: {shape: [1]}}}
compile: optimizers.SGD(0.1)
modes: [train_eager, train]
cases:
  called_directly:
    inputs: {guess: {shape: [5, 1]}}
    layers:
      model:
        make: keras.Sequential([keras.Input((2,)), layers.Dense(1, kernel_regularizer=regularizers.L2(0.3))])
        weights: *weights
    compile: loss="mse", loss_weights=2.0
    call: model.compute_loss(x=x, y=y, y_pred=guess, sample_weight=w, training=False)
    reference: 2 * np.mean(w * (guess - y)[:, 0] ** 2) + 0.3 * np.sum(kernel ** 2)
  override_in_fit:
    also: [train_jit]
    define: {run: "ref.training.fit(x, y + x[:, :1], kernel, bias, 0.1, epochs=2, sample_weight=w)"}
    call: model.fit(x, y, sample_weight=w, epochs=2, verbose=0)
    expect: {logs: {loss: run.loss}, state: {model: {kernel: run.kernel, bias: run.bias}}}
  override_in_evaluate:
    call: model.evaluate(x, y, sample_weight=w, batch_size=2, return_dict=True, verbose=0)
    expect: {logs: {loss: "3 * np.mean(w * (x @ kernel + bias - y - x[:, :1])[:, 0] ** 2)"}}
  override_without_training:
    layers: {model: {make: OlderSignature(), weights: *weights}}
    compile: optimizers.SGD(0.1), "mse"
    define: {run: "ref.training.fit(x, y, kernel, bias, 0.1, sample_weight=2 * w)"}
    call: model.fit(x, y, sample_weight=w, verbose=0)
    expect: {logs: {loss: run.loss}, state: {model: {kernel: run.kernel, bias: run.bias}}}
  override_that_updates_state:
    layers: {model: {make: LossWithState(), weights: {<<: *weights, count: 0}}}
    compile: optimizers.SGD(0.1), "mse"
    steps:
      fit:
        call: model.fit(x, y, batch_size=2, epochs=2, shuffle=False, verbose=0)
        expect: {logs: {targets: "np.full(2, y.sum())"}, state: {model: {count: 10}}}
      evaluate:
        call: model.evaluate(x, y, batch_size=2, return_dict=True, verbose=0)
        expect: {logs: {targets: y.sum()}, state: {model: {count: 15}}}
