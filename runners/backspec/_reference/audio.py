"""Spectrograms, from the definition of the discrete Fourier transform."""

from __future__ import annotations

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def spectra(signal: np.ndarray, window: np.ndarray, step: int, fft_length: int) -> np.ndarray:
    """The transform of each whole windowed frame of the last axis: (..., frames, frequencies)."""
    frames = sliding_window_view(signal, len(window), axis=-1)[..., ::step, :]
    return np.fft.rfft(frames * window, fft_length)


def mel_filters(bands: int, fft_length: int, rate: float, low: float, high: float) -> np.ndarray:
    """Triangles of height 1, evenly spaced on HTK's mel scale: (frequencies, bands)."""
    edges = np.linspace(_mel(low), _mel(high), bands + 2)
    positions = _mel(np.fft.rfftfreq(fft_length, 1 / rate))
    return np.stack([np.interp(positions, edges[n : n + 3], [0, 1, 0]) for n in range(bands)], -1)


def _mel(hertz: float | np.ndarray) -> np.ndarray:
    return np.asarray(1127 * np.log1p(hertz / 700))
