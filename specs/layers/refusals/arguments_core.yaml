title: The constructor of a dense, attention, normalization or recurrent layer refuses an invalid argument
# Only the constructor runs, so an error in a later call cannot stand in for its refusal.
# The message must name the argument. Its class is left open, as releases differ between TypeError and ValueError.
modes: [eager]
cases:
  Dense:
    matrix:
      bad:
        [{units: 0}, {units: -1}, {units: 2.5}, {units: "3"}, {units: True}, {units: None}, {activation: nonsense},
         {kernel_initializer: nonsense}, {kernel_regularizer: nonsense}, {kernel_constraint: nonsense}, {dtype: nonsense}]
    call: layers.Dense(**dict(units=2) | bad)
    expect: {raises: {type: Exception, match: units|nonsense}}
  TernaryDense:
    matrix:
      bad:
        [{units: 0}, {units: -1}, {units: 2.5}, {units: "3"}, {units: True}, {threshold: -1}, {threshold: "1"}]
    call: layers.TernaryDense(**dict(units=2) | bad)
    expect: {raises: {type: Exception, match: units|threshold}}
  EinsumDense:
    matrix:
      bad: [{output_shape: 2.5}, {output_shape: (2.5,)}, {output_shape: "2"}, {activation: nonsense}]
    call: layers.EinsumDense(**dict(equation="ab,bc->ac", output_shape=2) | bad)
    expect: {raises: {type: Exception, match: output_shape|nonsense}}
  Embedding:
    matrix:
      bad: &Embedding_bad
        [{input_dim: 0}, {input_dim: -1}, {input_dim: 2.5}, {input_dim: "3"}, {input_dim: True}, {input_dim: None},
         {output_dim: 0}, {output_dim: -1}, {output_dim: 2.5}, {output_dim: "3"}, {output_dim: True}, {output_dim: None}]
    call: layers.Embedding(**dict(input_dim=3, output_dim=2) | bad)
    expect: {raises: {type: Exception, match: input_dim|output_dim}}
  ReversibleEmbedding:
    matrix:
      bad: *Embedding_bad
    call: layers.ReversibleEmbedding(**dict(input_dim=3, output_dim=2) | bad)
    expect: {raises: {type: Exception, match: input_dim|output_dim}}
  Layer:
    matrix:
      bad:
        [{trainable: "no"}, {trainable: 1}, {trainable: None}, {name: "a/b"}, {name: 3}, {dtype: nonsense}, {colour: 1}]
    call: layers.Layer(**bad)
    expect: {raises: {type: Exception, match: trainable|name|colour|nonsense}}
  InputLayer:
    matrix:
      bad:
        [{shape: None}, {shape: (2,), batch_shape: (1, 2)}, {batch_shape: (1, 2), batch_size: 1}, {shape: (-2,)},
         {shape: (2.5,)}, {shape: 3}, {shape: ('a',)}, {input_tensor: 3}]
    call: layers.InputLayer(**bad)
    expect: {raises: {type: Exception, match: shape|batch_shape|batch_size|input_tensor}}
  InputSpec:
    matrix:
      bad: [{ndim: 2, axes: {2: 3}}, {axes: {a: 3}}]
    call: layers.InputSpec(**bad)
    expect: {raises: {type: Exception, match: axes|Axis}}
  Activation:
    matrix:
      bad: [{activation: nonsense}]
    call: layers.Activation(**bad)
    expect: {raises: {type: Exception, match: nonsense}}
  ReLU:
    matrix:
      bad: [{max_value: -1}, {negative_slope: -1}, {negative_slope: None}, {threshold: -1}, {threshold: None}]
    call: layers.ReLU(**bad)
    expect: {raises: {type: Exception, match: max_value|negative_slope|threshold}}
  LeakyReLU:
    matrix:
      bad: [{negative_slope: -1}, {negative_slope: None}]
    call: layers.LeakyReLU(**bad)
    expect: {raises: {type: Exception, match: negative_slope}}
  Attention:
    matrix:
      bad: [{score_mode: nonsense}]
    call: layers.Attention(**bad)
    expect: {raises: {type: Exception, match: nonsense}}
  MultiHeadAttention:
    matrix:
      bad:
        [{num_heads: 0}, {num_heads: -1}, {num_heads: 2.5}, {num_heads: "3"}, {num_heads: True}, {key_dim: 0}, {key_dim: -1},
         {key_dim: 2.5}, {key_dim: "3"}, {key_dim: True}, {value_dim: 0}, {value_dim: -1}, {value_dim: 2.5}, {value_dim: "3"},
         {value_dim: True}, {sliding_window: 0}, {sliding_window: -1}, {sliding_window: 2.5}, {attention_axes: "1"},
         {attention_axes: 1.5}, {output_shape: "2"}, {output_shape: 2.5}, {flash_attention: True, dropout: 0.5}]
    call: layers.MultiHeadAttention(**dict(num_heads=2, key_dim=2) | bad)
    expect: {raises: {type: Exception, match: num_heads|key_dim|value_dim|sliding_window|attention_axes|output_shape|dropout}}
  GroupQueryAttention:
    matrix:
      bad:
        [{num_key_value_heads: 3}, {num_key_value_heads: 8}, {sliding_window: 0}, {sliding_window: -1}, {sliding_window: 2.5},
         {flash_attention: True, dropout: 0.5}]
    call: layers.GroupQueryAttention(**dict(head_dim=2, num_query_heads=4, num_key_value_heads=2) | bad)
    expect: {raises: {type: Exception, match: num_key_value_heads|sliding_window|dropout}}
  BatchNormalization:
    matrix:
      bad:
        [{momentum: -0.1}, {momentum: 1.1}, {renorm: True, renorm_clipping: {colour: 1}},
         {renorm: True, renorm_clipping: {rmin: 2, rmax: 1}}, {renorm: True, renorm_clipping: {dmax: -1}}]
    call: layers.BatchNormalization(**bad)
    expect: {raises: {type: Exception, match: momentum|renorm_clipping}}
  GroupNormalization:
    matrix:
      bad:
        [{groups: 0}, {groups: -2}, {groups: 2.5}, {groups: "2"}, {groups: True}, {epsilon: 0}, {epsilon: -0.1},
         {epsilon: None}]
    call: layers.GroupNormalization(**bad)
    expect: {raises: {type: Exception, match: groups|epsilon}}
  LayerNormalization:
    matrix:
      bad: [{axis: 1.5}, {axis: "1"}, {axis: None}, {axis: [1.5]}]
    call: layers.LayerNormalization(**bad)
    expect: {raises: {type: Exception, match: axis}}
  UnitNormalization:
    matrix:
      bad: [{axis: 1.5}, {axis: "1"}, {axis: None}, {axis: [1.5]}]
    call: layers.UnitNormalization(**bad)
    expect: {raises: {type: Exception, match: axis}}
  SpectralNormalization:
    matrix:
      bad: [{power_iterations: 0}, {power_iterations: -1}, {layer: 3}]
    call: layers.SpectralNormalization(**dict(layer=layers.Dense(2)) | bad)
    expect: {raises: {type: Exception, match: power_iterations|layer|Layer 3}}
  SimpleRNN:
    matrix:
      bad: &SimpleRNN_bad [{units: 0}, {units: -1}, {units: 2.5}, {units: "3"}, {units: True}, {activation: nonsense}]
    call: layers.SimpleRNN(**dict(units=2) | bad)
    expect: {raises: {type: Exception, match: units|nonsense}}
  SimpleRNNCell:
    matrix:
      bad: *SimpleRNN_bad
    call: layers.SimpleRNNCell(**dict(units=2) | bad)
    expect: {raises: {type: Exception, match: units|nonsense}}
  GRUCell:
    matrix:
      bad: *SimpleRNN_bad
    call: layers.GRUCell(**dict(units=2) | bad)
    expect: {raises: {type: Exception, match: units|nonsense}}
  LSTMCell:
    matrix:
      bad: *SimpleRNN_bad
    call: layers.LSTMCell(**dict(units=2) | bad)
    expect: {raises: {type: Exception, match: units|nonsense}}
  GRU:
    matrix:
      bad: &GRU_bad
        [{units: 0}, {units: -1}, {units: 2.5}, {units: "3"}, {units: True}, {activation: nonsense}, {use_cudnn: nonsense}]
    call: layers.GRU(**dict(units=2) | bad)
    expect: {raises: {type: Exception, match: units|nonsense}}
  LSTM:
    matrix:
      bad: *GRU_bad
    call: layers.LSTM(**dict(units=2) | bad)
    expect: {raises: {type: Exception, match: units|nonsense}}
  RNN:
    matrix:
      bad: [{cell: 3}, {cell: lstm}]
    call: layers.RNN(**bad)
    expect: {raises: {type: Exception, match: cell}}
  StackedRNNCells:
    matrix:
      bad: [{cells: [3]}]
    call: layers.StackedRNNCells(**bad)
    expect: {raises: {type: Exception, match: cells}}
  Bidirectional:
    matrix:
      bad: [{layer: 3}, {backward_layer: 3}, {merge_mode: nonsense}]
    call: layers.Bidirectional(**dict(layer=layers.SimpleRNN(2)) | bad)
    expect: {raises: {type: Exception, match: layer|backward_layer|nonsense}}
  TimeDistributed:
    matrix:
      bad: [{layer: 3}, {layer: None}]
    call: layers.TimeDistributed(**bad)
    expect: {raises: {type: Exception, match: layer|Layer}}
  Wrapper:
    matrix:
      bad: [{layer: 3}, {layer: None}]
    call: layers.Wrapper(**bad)
    expect: {raises: {type: Exception, match: layer|Layer}}
