title: With 64-bit dtypes on, predict hands the model integers that do not fit in 32 bits
since: "3.16"
python: wide_integers.py
inputs: {x: {values: [[5000000001], [-7], [3]], dtype: int64}}
call: "in_64_bits(lambda: keras.Sequential([keras.Input((1,), dtype='int64'), layers.Identity()]).predict(x, batch_size=2, verbose=0))"
reference: x
expect: {dtype: int64}
modes: [train_eager]
