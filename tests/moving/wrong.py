import keras


class ByBackend(keras.Layer):
    def call(self, x):
        return x * (2 if keras.backend.backend() == "jax" else 1)


class Forgetful(keras.Layer):
    def __init__(self, factor, **options):
        super().__init__(**options)
        self.factor = factor

    def call(self, x):
        return x * self.factor

    def get_config(self):
        return {"name": self.name}
