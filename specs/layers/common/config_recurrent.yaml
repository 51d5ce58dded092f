title: Every argument of a recurrent layer is in its config, and survives a round trip through JSON
python: configs.py
modes: [eager]
expect: {values: kept, dtype: string}
cases:
  SimpleRNNCell:
    matrix:
      change:
        [{activation: relu, use_bias: False, dropout: 0.5, recurrent_dropout: 0.25}, {seed: 7},
         {kernel_initializer: he_normal, kernel_regularizer: l1, kernel_constraint: non_neg, recurrent_initializer: he_normal, recurrent_regularizer: l1, recurrent_constraint: non_neg, bias_initializer: he_normal, bias_regularizer: l1, bias_constraint: non_neg},
         {trainable: False, dtype: mixed_float16}]
    call: kept(layers.SimpleRNNCell, dict(units=2), change)
  GRUCell:
    matrix:
      change:
        [{activation: relu, use_bias: False, dropout: 0.5, recurrent_dropout: 0.25}, {seed: 7},
         {kernel_initializer: he_normal, kernel_regularizer: l1, kernel_constraint: non_neg, recurrent_initializer: he_normal, recurrent_regularizer: l1, recurrent_constraint: non_neg, bias_initializer: he_normal, bias_regularizer: l1, bias_constraint: non_neg},
         {recurrent_activation: relu, reset_after: False}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.GRUCell, dict(units=2), change)
  LSTMCell:
    matrix:
      change:
        [{activation: relu, use_bias: False, dropout: 0.5, recurrent_dropout: 0.25}, {seed: 7},
         {kernel_initializer: he_normal, kernel_regularizer: l1, kernel_constraint: non_neg, recurrent_initializer: he_normal, recurrent_regularizer: l1, recurrent_constraint: non_neg, bias_initializer: he_normal, bias_regularizer: l1, bias_constraint: non_neg},
         {recurrent_activation: relu, unit_forget_bias: False}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.LSTMCell, dict(units=2), change)
  SimpleRNN:
    matrix:
      change:
        [{activation: relu, use_bias: False, dropout: 0.5, recurrent_dropout: 0.25}, {seed: 7},
         {kernel_initializer: he_normal, kernel_regularizer: l1, kernel_constraint: non_neg, recurrent_initializer: he_normal, recurrent_regularizer: l1, recurrent_constraint: non_neg, bias_initializer: he_normal, bias_regularizer: l1, bias_constraint: non_neg},
         {return_sequences: True, return_state: True, go_backwards: True, stateful: True}, {unroll: True},
         {activity_regularizer: l2}, {zero_output_for_mask: True}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.SimpleRNN, dict(units=2), change)
  GRU:
    matrix:
      change:
        [{activation: relu, use_bias: False, dropout: 0.5, recurrent_dropout: 0.25}, {seed: 7},
         {kernel_initializer: he_normal, kernel_regularizer: l1, kernel_constraint: non_neg, recurrent_initializer: he_normal, recurrent_regularizer: l1, recurrent_constraint: non_neg, bias_initializer: he_normal, bias_regularizer: l1, bias_constraint: non_neg},
         {return_sequences: True, return_state: True, go_backwards: True, stateful: True}, {unroll: True},
         {activity_regularizer: l2}, {zero_output_for_mask: True}, {recurrent_activation: relu, reset_after: False},
         {use_cudnn: False}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.GRU, dict(units=2), change)
    except: &use_cudnn_is_not_saved
      - when: {change: [{use_cudnn: False}]}
        expect: {values: "'the config lacks use_cudnn'"}
        because: The argument chooses a kernel for the machine at hand, and a comment in Bidirectional says that it is not serialized. Set it again after loading.
  LSTM:
    matrix:
      change:
        [{activation: relu, use_bias: False, dropout: 0.5, recurrent_dropout: 0.25}, {seed: 7},
         {kernel_initializer: he_normal, kernel_regularizer: l1, kernel_constraint: non_neg, recurrent_initializer: he_normal, recurrent_regularizer: l1, recurrent_constraint: non_neg, bias_initializer: he_normal, bias_regularizer: l1, bias_constraint: non_neg},
         {return_sequences: True, return_state: True, go_backwards: True, stateful: True}, {unroll: True},
         {activity_regularizer: l2}, {zero_output_for_mask: True}, {recurrent_activation: relu, unit_forget_bias: False},
         {use_cudnn: False}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.LSTM, dict(units=2), change)
    except: *use_cudnn_is_not_saved
  ConvLSTM1D:
    matrix:
      change: &ConvLSTM1D_change
        [{activation: relu, use_bias: False, dropout: 0.5, recurrent_dropout: 0.25}, {seed: 7},
         {kernel_initializer: he_normal, kernel_regularizer: l1, kernel_constraint: non_neg, recurrent_initializer: he_normal, recurrent_regularizer: l1, recurrent_constraint: non_neg, bias_initializer: he_normal, bias_regularizer: l1, bias_constraint: non_neg},
         {return_sequences: True, return_state: True, go_backwards: True, stateful: True},
         {recurrent_activation: relu, unit_forget_bias: False}, {filters: 3, kernel_size: 3, strides: 2, padding: same},
         {dilation_rate: 2}, {data_format: channels_first}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.ConvLSTM1D, dict(filters=2, kernel_size=2), change)
  ConvLSTM2D:
    matrix:
      change: *ConvLSTM1D_change
    call: kept(layers.ConvLSTM2D, dict(filters=2, kernel_size=2), change)
  ConvLSTM3D:
    matrix:
      change: *ConvLSTM1D_change
    call: kept(layers.ConvLSTM3D, dict(filters=2, kernel_size=2), change)
  RNN:
    matrix:
      change:
        [{return_sequences: True, return_state: True, go_backwards: True, stateful: True}, {unroll: True},
         {zero_output_for_mask: True}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.RNN, dict(cell=layers.GRUCell(2)), change)
  StackedRNNCells:
    matrix:
      change: [{trainable: False, dtype: mixed_float16}]
    call: kept(layers.StackedRNNCells, dict(cells=[layers.GRUCell(2), layers.LSTMCell(3)]), change)
  Bidirectional:
    matrix:
      change: [{merge_mode: sum}, {merge_mode: None}, {trainable: False, dtype: mixed_float16}]
    call: kept(layers.Bidirectional, dict(layer=layers.GRU(2)), change)
  TimeDistributed:
    matrix:
      change: [{trainable: False, dtype: mixed_float16}]
    call: kept(layers.TimeDistributed, dict(layer=layers.Dense(2)), change)
