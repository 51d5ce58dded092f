"""The backends and devices that specs run on. Each has the lock `<backend>-<device>`."""

visibility("//tools/build_defs/...")

def _target(backend, device, flag = None):
    """`flag` is the one in //tools/build_defs that turns it on."""
    return struct(backend = backend, device = device, flag = flag, lock = backend + "-" + device)

TARGETS = (
    [_target(backend, "cpu") for backend in ("jax", "tensorflow", "torch", "numpy")] +
    [_target(backend, "cpu", flag = backend) for backend in ("mlx", "openvino")] +
    [_target(backend, "cuda", flag = "cuda") for backend in ("jax", "tensorflow", "torch")] +
    [_target(backend, "metal", flag = "metal") for backend in ("jax", "tensorflow", "torch", "mlx")]
)

FLAGS = {target.flag: None for target in TARGETS if target.flag}.keys()

# The folders of third_party/locks that have each device's locks.
LOCK_PLATFORMS = {"cpu": ["linux-64", "osx-arm64"], "cuda": ["linux-64"], "metal": ["osx-arm64"]}

# What a step asks of the machine that runs it.
NEEDS = {
    "cpu": [Label("//third_party/platforms:no_accelerator")],
    "cuda": [Label("//third_party/platforms:cuda")],
    "metal": [Label("//third_party/platforms:metal")],
}
