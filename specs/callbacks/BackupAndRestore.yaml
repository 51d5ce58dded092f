title: BackupAndRestore lets an interrupted fit go on from its last backup
# Each batch adds 1 to the kernel. `restarted` stands for the same model in a new process.
python: counting.py
inputs: {x: [[1]], y: [[100]]}
params: {options: {}}
layers:
  model: counter()
  restarted: counter()
compile: optimizers.SGD(1.0), "mae"
steps:
  crash: &crash
    call: "interrupted(lambda: model.fit(x, y, batch_size=1, epochs=5, verbose=0, callbacks=[callbacks.BackupAndRestore('backup', **options), at('on_epoch_begin', interrupt, 3)]))"
    expect: {values: true}
  restart: &restart restarted.compile(optimizers.SGD(1.0), "mae")
  resume:
    call: &resume restarted.fit(x, y, batch_size=1, epochs=5, verbose=0, callbacks=[callbacks.BackupAndRestore("backup", **options)])
    expect: {logs: {loss: [97, 96]}, state: {restarted: {kernel: [[5]]}}}
  optimizer: {call: int(restarted.optimizer.iterations), expect: {values: 5}}
  backup_is_left: len(files("backup")) > 0
modes: [train]
cases:
  resumes:
    expect: {values: false}
    modes: [train_eager, train]
  keeps_the_backup:
    params: {options: {delete_checkpoint: false}}
    expect: {values: true}
  save_freq:  # The backups are after 4 and 8 of the 9 batches. The epoch of the last one runs again.
    inputs: {x: [[1], [1], [1]], y: [[100], [100], [100]]}
    params: {options: {save_freq: 4}}
    steps:
      crash: *crash
      restart: *restart
      resume: {call: *resume, expect: {logs: {loss: [91, 88, 85]}, state: {restarted: {kernel: [[17]]}}}}
  save_freq_with_one_batch_in_an_epoch:
    params: {options: {save_freq: 2}}
    steps:
      crash: *crash
      restart: *restart
      resume: {call: *resume, expect: {logs: {loss: [98, 97, 96, 95]}}}
  second_crash_in_the_resumed_epoch:
    params: {options: {save_freq: 1}}
    steps:
      crash: *crash
      crash_again: "interrupted(lambda: model.fit(x, y, epochs=5, verbose=0, callbacks=[callbacks.BackupAndRestore('backup', **options), at('on_train_batch_end', interrupt)]))"
      restart: *restart
      resume: *resume
      epochs: {call: "restarted.history.epoch[0]", expect: {values: 2}}
  double_checkpoint:
    params: {options: {double_checkpoint: true}}
    steps:
      crash: *crash
      damage: &damage write("backup/latest.weights.h5", "damaged")
      restart: *restart
      resume: {call: *resume, expect: {logs: {loss: [98, 97, 96]}, state: {restarted: {kernel: [[5]]}}}}
  damaged_single_backup:
    steps:
      crash: *crash
      damage: *damage
      restart: *restart
      resume: {call: *resume, expect: {raises: OSError}}
  a_later_fit_starts_at_its_first_epoch:
    steps:
      crash: *crash
      restart: *restart
      resume: *resume
      later: {call: "restarted.fit(x, y, epochs=4, verbose=0)", expect: {logs: {loss: [95, 94, 93, 92]}}}
  no_backup_yet:
    call: model.fit(x, y, epochs=2, verbose=0, callbacks=[callbacks.BackupAndRestore(backup_dir="backup")])
    expect: {logs: {loss: [100, 99]}}
  needs_a_folder:
    call: callbacks.BackupAndRestore("").set_model(model)
    expect: {raises: {type: ValueError, match: backup_dir}}
  unknown_save_freq:
    call: callbacks.BackupAndRestore("backup", save_freq="batch").set_model(model)
    expect: {raises: {type: ValueError, match: save_freq}}
