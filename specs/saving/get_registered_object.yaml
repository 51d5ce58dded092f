title: get_registered_object looks a name up among the registered objects and those that it is given
python: objects.py
modes: [eager]
expect: {values: true}
cases:
  registered:
    steps:
      register: keras.saving.register_keras_serializable("mine")(Doubler) is Doubler
      find: keras.saving.get_registered_object("mine>Doubler") is Doubler
  custom_objects:
    call: keras.saving.get_registered_object("it", custom_objects=dict(it=triple)) is triple
  module_objects:
    call: keras.saving.get_registered_object("it", module_objects=dict(it=triple)) is triple
  the_users_own_come_first:
    call: keras.saving.get_registered_object("it", dict(it=triple), dict(it=Doubler)) is triple
  unknown:
    call: keras.saving.get_registered_object("mine>Nothing") is None
