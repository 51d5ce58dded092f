"""The backends and devices that specs run on. Each has the lock `<backend>-<device>`."""

visibility("//tools/build_defs/...")

# A target's `flag` is the one in //tools/build_defs that turns it on. LOCK_PLATFORMS has the folders
# of third_party/locks that hold each device's locks.
# From runners/backspec/_records/backends.py, tools/generate writes what follows.

TARGETS = [
    struct(backend = "jax", device = "cpu", flag = None, lock = "jax-cpu", offers_compilers = False),
    struct(backend = "tensorflow", device = "cpu", flag = None, lock = "tensorflow-cpu", offers_compilers = False),
    struct(backend = "torch", device = "cpu", flag = None, lock = "torch-cpu", offers_compilers = True),
    struct(backend = "numpy", device = "cpu", flag = None, lock = "numpy-cpu", offers_compilers = False),
    struct(backend = "mlx", device = "cpu", flag = "mlx", lock = "mlx-cpu", offers_compilers = False),
    struct(backend = "openvino", device = "cpu", flag = "openvino", lock = "openvino-cpu", offers_compilers = False),
    struct(backend = "jax", device = "cuda", flag = "cuda", lock = "jax-cuda", offers_compilers = False),
    struct(backend = "tensorflow", device = "cuda", flag = "cuda", lock = "tensorflow-cuda", offers_compilers = False),
    struct(backend = "torch", device = "cuda", flag = "cuda", lock = "torch-cuda", offers_compilers = True),
    struct(backend = "jax", device = "metal", flag = "metal", lock = "jax-metal", offers_compilers = False),
    struct(backend = "tensorflow", device = "metal", flag = "metal", lock = "tensorflow-metal", offers_compilers = False),
    struct(backend = "torch", device = "metal", flag = "metal", lock = "torch-metal", offers_compilers = True),
    struct(backend = "mlx", device = "metal", flag = "metal", lock = "mlx-metal", offers_compilers = False),
]

LOCK_PLATFORMS = {"cpu": ["linux-64", "osx-arm64"], "cuda": ["linux-64"], "metal": ["osx-arm64"]}

# Here ends what tools/generate writes.

FLAGS = {target.flag: None for target in TARGETS if target.flag}.keys()

# What a step asks of the machine that runs it.
NEEDS = {
    "cpu": [Label("//third_party/platforms:no_accelerator")],
    "cuda": [Label("//third_party/platforms:cuda")],
    "metal": [Label("//third_party/platforms:metal")],
}
