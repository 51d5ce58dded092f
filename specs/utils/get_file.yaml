title: get_file keeps a copy under the cache, checks its hash, and writes nothing outside its folder
python: downloads.py
modes: [eager]
cases:
  named_after_its_origin:
    call: (str(fetched(origin=origin())), fetched(origin=origin()).read_text())
    reference: ("cache/datasets/words.txt", "hello")
  named:
    call: str(fetched(fname="copy.txt", origin=origin(), cache_subdir="texts"))
    reference: '"cache/texts/copy.txt"'
  cached:
    steps:
      first: str(fetched(origin=origin()))
      again: {call: "fetched(origin=origin(text='new')).read_text()", reference: '"hello"'}
      forced: fetched(origin=origin(text="new"), force_download=True).read_text()
    reference: '"new"'
  fetched_anew_for_another_hash:
    matrix: {algorithm: [md5, sha256], told: [true, false]}
    steps:
      first: str(fetched(origin=origin()))
      again: fetched(origin=origin(text="new"), file_hash=digest(algorithm, "new"), hash_algorithm=algorithm if told else "auto").read_text()
    reference: '"new"'
  wrong_hash:
    call: fetched(origin=origin(), file_hash=digest("sha256", "other"))
    expect: {raises: {type: ValueError, match: hash}}
  no_origin:
    call: fetched(fname="a.txt")
    expect: {raises: {type: ValueError, match: origin}}
  name_is_a_path:
    matrix: {name: [../a.txt, sub/a.txt]}
    call: fetched(fname=name, origin=origin())
    expect: {raises: {type: ValueError, match: fname}}
  origin_has_no_name:
    matrix: {end: ["", ., ..]}
    call: fetched(origin=origin().removesuffix("words.txt") + end)
    expect: {raises: {type: ValueError, match: file name}}
  extracted:
    matrix: {name: [a.zip, a.tar.gz]}
    call: '(fetched(fname="out", origin=archive(name, {"top.txt": "1", "sub/low.txt": "2"}), extract=True) / "sub/low.txt").read_text()'
    reference: '"2"'
  member_outside_the_folder:
    matrix: {name: [a.zip, a.tar.gz], member: [../evil, sub/../../evil, ../out_too/evil, ../secret]}
    call: 'str(strays(name, {"fine": "1", member: "2"}))'
    reference: str([])
  link_outside_the_folder:
    matrix:
      members:
        - {link: "->../secret"}
        - {link: "=>../secret"}
        - {up: "->..", up/evil: "2"}
        - {fine: "1", ../evil: "=>fine"}
        - {fine: "1", ../evil: "->out/fine"}
    call: str(strays("a.tar.gz", members))
    reference: str([])
