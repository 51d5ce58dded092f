title: A quantized ReversibleEmbedding passes the gradient straight through the rounding of its inputs
since: "3.14"
python: quantized_reverse_embedding_passes_gradients.py
inputs:
  x: [[127, 1]]
layers:
  table: quantized_ones(scheme, tied)
call: table(x, reverse=True)
expect: {grad: {x: [[4, 4]]}}
modes: [grad]
cases:
  int8_untied:
    params: {scheme: int8, tied: false}
  int4:
    params: {scheme: int4, tied: true}
