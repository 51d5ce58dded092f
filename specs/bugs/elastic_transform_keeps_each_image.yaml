title: In a tf.data pipeline, an elastic transform makes each image out of that image's own pixels
since: "3.10"
python: elastic_transform_keeps_each_image.py
backends: tensorflow
inputs:
  # Each image has one colour, so no displacement changes it.
  x: [[[[10]]], [[[20]]], [[[30]]]]
matrix: {data_format: [channels_last, channels_first]}
reference: x.ravel()
modes: [eager]
cases:
  op:
    call: "colours_after(lambda batch: ops.image.elastic_transform(batch, 1.0, 1.0, seed=1, data_format=data_format), x, data_format)"
  layer:
    call: colours_after(layers.RandomElasticTransform((1, 1), (1, 1), seed=1, data_format=data_format), x, data_format)
