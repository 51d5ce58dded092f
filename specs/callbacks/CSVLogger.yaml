title: CSVLogger writes a header, and a row of logs after each epoch
python: counting.py
inputs: {x: [[1]], y: [[8]]}
params: {options: {}, before: "old\n"}
layers:
  model: counter()
  logger: callbacks.CSVLogger("log.csv", **options)
compile: optimizers.SGD(1.0), "mae"
steps:
  prepare: write("log.csv", before)
  fit: &fit model.fit(x, y, epochs=2, validation_data=(x, 2 * y), callbacks=[logger], verbose=0)
  file: read("log.csv")
expect: {dtype: string}
modes: [train]
cases:
  overwrites:
    expect: {values: ["epoch,loss,val_loss", "0,8.0,15.0", "1,7.0,14.0"]}
    modes: [train_eager, train]
  separator:
    params: {options: {separator: ;}}
    expect: {values: [epoch;loss;val_loss, 0;8.0;15.0, 1;7.0;14.0]}
  append:
    params: {options: {append: true}}
    expect: {values: [old, "0,8.0,15.0", "1,7.0,14.0"]}
  append_to_an_empty_file:
    params: {options: {append: true}, before: ""}
    expect: {values: ["epoch,loss,val_loss", "0,8.0,15.0", "1,7.0,14.0"]}
  append_in_a_second_fit:
    params: {options: {append: true}}
    steps: {first: *fit, second: *fit, file: read("log.csv")}
    expect: {values: ["epoch,loss,val_loss", "0,8.0,15.0", "1,7.0,14.0", "0,6.0,13.0", "1,5.0,12.0"]}
  epochs_without_validation:
    call: (model.fit(x, y, epochs=3, validation_data=(x, 2 * y), validation_freq=2, callbacks=[logger], verbose=0), read("log.csv"))[1]
    expect: {values: ["epoch,loss,val_loss", "0,8.0,NA", "1,7.0,14.0", "2,6.0,NA"]}
  rows_outlast_a_crash:
    call: "(interrupted(lambda: model.fit(x, y, epochs=3, validation_data=(x, 2 * y), callbacks=[logger, at('on_epoch_begin', interrupt, 1)], verbose=0)), read('log.csv'))[1]"
    expect: {values: ["epoch,loss,val_loss", "0,8.0,15.0"]}
  text_and_lists_in_sorted_columns:
    params: {options: {separator: ;}}
    call: >-
      (logger.set_model(model), logger.on_train_begin(), logger.on_epoch_end(4, {"val_b": "text", "a": array([1, 2])}), logger.on_train_end(),
      array(line.replace('"', "") for line in read("log.csv")))[-1]
    expect: {values: [epoch;a;val_b, "4;[1, 2];text"]}
