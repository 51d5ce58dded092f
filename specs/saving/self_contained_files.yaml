title: No loader follows a link in a file, or takes a weight's numbers from another file
python: altered.py
layers:
  model: {make: 'keras.Sequential([keras.Input((4,)), layers.Dense(2, name="dense")])', build: "(None, 4)"}
modes: [eager]
cases:
  # Without this, a refusal below might have nothing to do with the alteration.
  unaltered:
    matrix:
      way: &ways
        - load_model m.keras
        - load_model m.h5
        - load_weights m.keras
        - load_weights m.h5
        - load_weights m.weights.h5
        - load_weights m.weights.json
        - by_name m.h5
        - editor m.keras
        - editor m.weights.h5
    steps:
      save: &save save(model, way.split()[1])
      read: &read read(way.split()[0], model, way.split()[1])
      weights: len(model.weights)
    expect: {values: 2}
  link:
    # Depth 9 is the kernel itself.
    matrix: {way: *ways, kind: [ExternalLink, SoftLink], depth: [1, 2, 3, 9]}
    steps:
      save: *save
      alter: link(way.split()[1], kind, depth)
      read: *read
    expect: {raises: {type: ValueError, match: "Not allowed: H5 file with \\w+Link"}}
    except:
      - when: {way: [load_model m.keras, load_weights m.keras], kind: ExternalLink, depth: 1}
        expect: {raises: {type: ValueError, match: could not be loaded}}
        because: Inside an archive, h5py finds nothing behind the link. So the file is refused for its missing weights.
  numbers_outside:
    matrix: {way: *ways, kind: [external, virtual]}
    steps:
      save: *save
      alter: store_outside(way.split()[1], kind)
      read: *read
    expect: {raises: {type: ValueError, match: "Not allowed: H5 file .*(external|virtual)"}}
