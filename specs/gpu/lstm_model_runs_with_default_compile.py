import keras


class Reader(keras.Model):
    """Its recurrent layer first runs inside fit, after compile has chosen whether to use XLA."""

    def __init__(self, kind):
        super().__init__()
        start = keras.initializers.Constant(0.25)
        self.rnn = getattr(keras.layers, kind)(
            2, kernel_initializer=start, recurrent_initializer=start, bias_initializer=start
        )

    def call(self, x):
        return self.rnn(x)
