title: A file from before IdentityInitializer became Identity still loads
inputs: {x: {shape: [3, 2]}}
layers:
  model: keras.Sequential([keras.Input((2,)), layers.Dense(2, kernel_initializer=initializers.Identity())])
write: model.save("m.keras")
call: keras.saving.load_model("m.keras")(x)
reference: x
modes: [from_3.5]
