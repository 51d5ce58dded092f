title: RemoteMonitor posts each epoch's number and logs, as JSON
# A stand-in takes the place of `requests`, and the address is one that no client could connect to.
python: stand_ins.py
inputs: {x: [[1]], y: [[8]]}
params: {options: {}}
layers:
  model: counter()
  posts: "[]"
  monitor: callbacks.RemoteMonitor(root="stand-in:", **options)
compile: optimizers.SGD(1.0), "mae"
modes: [train]
cases:
  in_a_form:
    steps:
      fit: &fit "with_requests(posts, lambda: model.fit(x, y, epochs=2, callbacks=[monitor], verbose=0))"
      address: {call: "posts[0]['url']", expect: {values: "stand-in:/publish/epoch/end/", dtype: string}}
      events: {call: "[parse(post['form']['data']) for post in posts]", reference: "({'epoch': 0, 'loss': 8}, {'epoch': 1, 'loss': 7})"}
    modes: [train_eager, train]
  path_field_and_headers:
    params: {options: {path: /events, field: results, headers: {run: seven}}}
    steps:
      fit: *fit
      address: &address {call: "posts[0]['url']", expect: {values: "stand-in:/events", dtype: string}}
      headers: &headers {call: "posts[0]['headers']['run']", expect: {values: seven, dtype: string}}
      event: {call: "parse(posts[1]['form']['results'])", reference: "{'epoch': 1, 'loss': 7}"}
  send_as_json:
    params: {options: {path: /events, send_as_json: true, headers: {run: seven}}}
    steps:
      fit: *fit
      address: *address
      headers: *headers
      no_form: {call: "posts[0]['form'] is None", expect: {values: true}}
      event: {call: "posts[1]['json']", reference: "{'epoch': 1, 'loss': 7}"}
  numpy_numbers:
    call: "(with_requests(posts, lambda: monitor.on_epoch_end(3, {'loss': y[0, 0]})), model.built, parse(posts[0]['form']['data']))[2]"
    reference: "{'epoch': 3, 'loss': 8}"
  training_goes_on_without_the_server:
    call: "with_requests(posts, lambda: model.fit(x, y, epochs=2, callbacks=[monitor], verbose=0), fail=True)"
    expect: {logs: {loss: [8, 7]}}
  needs_requests:
    call: "with_requests(None, lambda: model.fit(x, y, callbacks=[monitor], verbose=0))"
    expect: {raises: {type: ImportError, match: requests}}
