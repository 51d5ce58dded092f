title: stft reflects a signal as often as it takes to centre the first frame
inputs:
  x: [1, 2, 4]
call: ops.stft(x, 8, 4, 8, window=None)[0]
reference: np.fft.rfft(np.pad(x, 4, "reflect")[None, :8]).real
expect: {tolerance: {atol: 1e-5}}
modes: [eager]
known:
  - when: {backend: [tensorflow, torch]}
    fails: raises
    because: The backend leaves the padding to its framework, which reflects only once, and so refuses a signal of half a frame or less.
    cause: stft-refuses-signal-shorter-than-padding
    severity: edge
    owner: keras
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "default", targets: [tensorflow], modes: [eager], of: "raises", says: "InvalidArgumentError: {{function_node __wrapped__MirrorPad_device_/job:localhost/replica:0/task:0/device:CPU:0}} paddings must be less than the dimension size: 4, 4 not less than 3 [Op:MirrorPad]"}
  - {case: "default", targets: [torch], modes: [eager], of: "raises", says: "RuntimeError: Argument #4: Padding size should be less than the corresponding input dimension, but got: padding (4, 4) at dimension 2 of input [1, 1, 3]"}
