title: serialize gives a layer's class name and the arguments that remake it
call: "(lambda c: [c['class_name'] == 'Dense', c['config']['units'], c['config']['use_bias']])(layers.serialize(layers.Dense(3, use_bias=False)))"
modes: [eager]
reference: (True, 3, False)
