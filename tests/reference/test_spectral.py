"""The short-time Fourier references, against SciPy and worked examples."""

import numpy as np
import pytest
from scipy import signal

from backspec._reference import spectral

SIGNAL = np.random.default_rng(0).uniform(-1, 1, (2, 18))


@pytest.mark.parametrize("window", ["hann", "hamming"])
@pytest.mark.parametrize("center", [True, False])
def test_stft_agrees_with_scipy(window: str, center: bool) -> None:
    boundary = "even" if center else None
    *_, scaled = signal.stft(SIGNAL, 1, window, 8, 5, boundary=boundary, padded=False)
    expected = np.swapaxes(scaled, -1, -2) * signal.get_window(window, 8).sum()
    real, imag = spectral.stft(SIGNAL, 8, 3, 8, window, center)
    np.testing.assert_allclose(real + 1j * imag, expected, atol=1e-12)


def test_a_short_window_sits_in_the_middle_of_the_frame() -> None:
    real, imag = spectral.stft(np.array([1.0, 2, 3, 4]), 2, 1, 4, None, center=False)
    np.testing.assert_allclose(real + 1j * imag, [[5, -3 - 2j, 1]], atol=1e-12)


def test_istft_agrees_with_scipy_on_spectra_that_no_signal_has() -> None:
    real, imag = np.random.default_rng(1).uniform(-1, 1, (2, 4, 5))
    scaled = (real + 1j * imag).T / signal.get_window("hann", 8).sum()
    _, expected = signal.istft(scaled, 1, "hann", 8, 5)
    np.testing.assert_allclose(spectral.istft((real, imag), 8, 3, 8), expected, atol=1e-12)


@pytest.mark.parametrize("length", [None, 7])
def test_istft_undoes_stft(length: int | None) -> None:
    restored = spectral.istft(spectral.stft(SIGNAL, 6, 3, 8), 6, 3, 8, length)
    np.testing.assert_allclose(restored, SIGNAL[:, :length], atol=1e-12)
