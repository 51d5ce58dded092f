title: TensorBoard logs each epoch's results and learning rate, and on request those of batches and the weights
# No toolchain has tensorboard or tensorboardX, so a stand-in for tensorboardX gets the summaries.
# Event files, tf.summary, the graph, embeddings and profiling are not covered.
since: "3.16"  # The first release that writes through tensorboardX.
python: stand_ins.py
inputs:
  x: [[1], [1]]
  y: [[8], [8]]
params: {options: {}}
layers:
  model: counter()
  board: callbacks.TensorBoard(log_dir="run", write_graph=False, **options)
compile: optimizers.SGD(1.0), "mae"
call: "summaries(lambda: model.fit(x, y, batch_size=1, epochs=3, callbacks=[board], verbose=0), about)"
expect: {dtype: string}
modes: [train]
cases:
  epochs:
    call: "summaries(lambda: model.fit(x, y, batch_size=1, epochs=2, validation_data=(x, 2 * y), callbacks=[board], verbose=0))"
    modes: [train_eager, train]
    expect:
      values:
        - run/train/epoch_learning_rate step 0 is 1
        - run/train/epoch_learning_rate step 1 is 1
        - run/train/epoch_loss step 0 is 7.5
        - run/train/epoch_loss step 1 is 5.5
        - run/validation/epoch_loss step 0 is 14
        - run/validation/epoch_loss step 1 is 12
        - run/validation/evaluation_loss_vs_iterations step 2 is 14
        - run/validation/evaluation_loss_vs_iterations step 4 is 12
  every_third_batch:
    params: {options: {update_freq: 3}, about: batch}
    expect: {values: [run/train/batch_loss step 3 is 6, run/train/batch_loss step 6 is 3.5]}
  every_batch:
    params: {options: {update_freq: batch}, about: batch}
    reference: "[f'run/train/batch_loss step {n} is {loss}' for n, loss in {1: 8, 2: 7.5, 3: 6, 4: 5.5, 5: 4, 6: 3.5}.items()]"
  histogram_freq:
    params: {options: {histogram_freq: 2}, about: kernel}
    expect: {values: [run/train/counter/dense/kernel/histogram step 0 is 2, run/train/counter/dense/kernel/histogram step 2 is 6]}
  write_images:
    layers: {model: "keras.Sequential([keras.Input((1,)), layers.Dense(3, kernel_initializer='ones', name='a'), layers.Dense(2, kernel_initializer='zeros', name='b')], name='m')"}
    params: {options: {histogram_freq: 3, write_images: true}, about: kernel/image}
    expect: {values: [run/train/m/a/kernel/image step 0 is 1x3x1x1, run/train/m/b/kernel/image step 0 is 1x2x3x1]}
  write_steps_per_second:
    params: {options: {write_steps_per_second: true, update_freq: 6}, about: second}
    expect:
      values:
        - run/train/batch_steps_per_second step 6 is positive
        - run/train/epoch_steps_per_second step 0 is positive
        - run/train/epoch_steps_per_second step 1 is positive
        - run/train/epoch_steps_per_second step 2 is positive
