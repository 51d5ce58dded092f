title: crop_images cuts each axis by any two of its two margins and its target size
since: "3.1"
inputs:
  x: {shape: [null, 6, 7, 3]}
params: {args: {top_cropping: 1, left_cropping: 2, target_height: 3, target_width: 4}}
call: ops.image.crop_images(x, **args)
reference: x[..., 1:4, 2:6, :]
modes: [eager, symbolic]
cases:
  batch:
    also: [traced, jit, grad]
    expect: {shape: [null, 3, 4, 3], dtype: float32, grad: {x: numeric}}
  other_pairs:
    matrix:
      args:
        - {top_cropping: 1, left_cropping: 2, bottom_cropping: 2, right_cropping: 1}
        - {bottom_cropping: 2, right_cropping: 1, target_height: 3, target_width: 4}
    also: [jit]
  one_image_with_channels_first:
    inputs: {x: {shape: [3, 6, 7]}}
    call: ops.image.crop_images(x, **args, data_format="channels_first")
    reference: x[:, 1:4, 2:6]
  dtypes:
    matrix: {dtype: [float16, bfloat16, uint8, bool]}
    expect: {dtype: dtype}
  nan_and_infinity:
    inputs: {x: [[[1], [nan], [inf]]]}
    params: {args: {top_cropping: 0, left_cropping: 1, target_height: 1, target_width: 2}}
    reference: x[:, 1:]
  negative_margin:
    params: {args: {top_cropping: -1, left_cropping: 2, target_height: 3, target_width: 4}}
    expect: {raises: ValueError}
  window_beyond_the_image:
    params: {args: {top_cropping: 4, left_cropping: 2, target_height: 3, target_width: 4}}
    modes: [eager]
    expect: {raises: {type: Exception, match: "out of bounds|Expected size"}}
    known:
      - when: {backend: [jax, torch]}
        fails: raises
        match: nothing was raised
        because: The window's far edge is never checked, and these backends' `slice` accepts a window that does not fit.
        cause: crop-images-accepts-window-beyond-image
        severity: minor
        owner: keras
    # Neither wrong result is a reference for the other.
    compare: [dtype]
pins:  # What the known bugs do. These are wrong results, and backspec writes them.
  - {case: "window_beyond_the_image", targets: [jax], modes: [eager], of: "raises", says: "float32 of shape [2, 3, 4, 3]"}
  - {case: "window_beyond_the_image", targets: [jax], modes: [eager], of: "result: output 0", says: "float32 [2, 3, 4, 3]", gives: [-0.4999541, -0.3431756, 0.6984475, 0.6786927, 0.3865815, 0.6066087, -0.6258286, 0.1019757, 0.5946013, -0.1047671, -0.9871689, 0.6950923, 0.6075324, -0.6188558, -0.4954611, -0.5676618, -0.5767791, -0.05143598, -0.5210828, 0.6663008, -0.8099579, 0.2953221, -0.8254657, -0.5622041, -0.08468593, -0.4424753, -0.5721006, -0.5811343, 0.827529, 0.01902783, 0.6883036, -0.6834044, -0.855204, 0.7068913, -0.2548573, 0.9078255, 0.4655275, 0.07475008, 0.02757872, -0.3074811, -0.451024, -0.8083841, -0.7002139, 0.6543727, -0.1973163, -0.9561021, 0.7203096, 0.7343199, 0.09099986, -0.007912821, 0.5538745, 0.743577, 0.5351862, 0.5815299, -0.03075352, -0.6440175, 0.7770343, 0.8474682, 0.9376473, -0.7331584, -0.7814175, 0.2928714, 0.1637159, -0.323277, -0.2025815, -0.8792845, -0.2317661, 0.03147855, -0.295642, -0.871936, 0.9634278, 0.6051375]}
  - {case: "window_beyond_the_image", targets: [torch], modes: [eager], of: "raises", says: "float32 of shape [2, 2, 4, 3]"}
  - {case: "window_beyond_the_image", targets: [torch], modes: [eager], of: "result: output 0", says: "float32 [2, 2, 4, 3]", gives: [0.6075324, -0.6188558, -0.4954611, -0.5676618, -0.5767791, -0.05143598, -0.5210828, 0.6663008, -0.8099579, 0.2953221, -0.8254657, -0.5622041, -0.08468593, -0.4424753, -0.5721006, -0.5811343, 0.827529, 0.01902783, 0.6883036, -0.6834044, -0.855204, 0.7068913, -0.2548573, 0.9078255, 0.09099986, -0.007912821, 0.5538745, 0.743577, 0.5351862, 0.5815299, -0.03075352, -0.6440175, 0.7770343, 0.8474682, 0.9376473, -0.7331584, -0.7814175, 0.2928714, 0.1637159, -0.323277, -0.2025815, -0.8792845, -0.2317661, 0.03147855, -0.295642, -0.871936, 0.9634278, 0.6051375]}
