"""The short-time Fourier transform and its least-squares inverse."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

_Floats = NDArray[np.float64]
_Window = str | _Floats | None

# The constant term `a` of the periodic window a - (1 - a) cos(2 pi n / N).
_COSINE_WINDOWS = {"hann": 0.5, "hamming": 0.54}


def stft(
    x: _Floats,
    sequence_length: int,
    sequence_stride: int,
    fft_length: int,
    window: _Window = "hann",
    center: bool = True,
) -> tuple[_Floats, _Floats]:
    """The real and imaginary spectra of the last axis's frames, as `[..., frame, frequency]`.

    A frame has `fft_length` samples with the window in its middle. `center` first mirrors half
    a frame onto each end of the signal.
    """
    if center:
        x = np.pad(x, [(0, 0)] * (x.ndim - 1) + [(fft_length // 2,) * 2], mode="reflect")
    starts = range(0, x.shape[-1] - fft_length + 1, sequence_stride)
    frames = np.stack([x[..., start : start + fft_length] for start in starts], axis=-2)
    spectra = np.fft.rfft(frames * _weights(window, sequence_length, fft_length))
    return spectra.real, spectra.imag


def istft(
    x: tuple[_Floats, _Floats],
    sequence_length: int,
    sequence_stride: int,
    fft_length: int,
    length: int | None = None,
    window: _Window = "hann",
    center: bool = True,
) -> _Floats:
    """The signal whose windowed frames come closest to those of the spectra `x`."""
    weights = _weights(window, sequence_length, fft_length)
    frames = np.fft.irfft(x[0] + 1j * x[1], fft_length)
    size = fft_length + sequence_stride * (frames.shape[-2] - 1)
    total, energy = np.zeros((*frames.shape[:-2], size)), np.zeros(size)
    for index in range(frames.shape[-2]):
        span = slice(index * sequence_stride, index * sequence_stride + fft_length)
        total[..., span] += frames[..., index, :] * weights
        energy[span] += weights**2
    margin = fft_length // 2 if center else 0
    kept = slice(margin, size - margin if length is None else margin + length)
    return total[..., kept] / energy[kept]


def _weights(window: _Window, length: int, fft_length: int) -> _Floats:
    if window is None:
        window = np.ones(length)
    elif isinstance(window, str):
        constant = _COSINE_WINDOWS[window]
        window = constant - (1 - constant) * np.cos(2 * np.pi * np.arange(length) / length)
    spare = fft_length - length
    return np.pad(window, (spare // 2, spare - spare // 2))
