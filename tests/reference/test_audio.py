import numpy as np
import scipy.signal

from backspec._reference import audio


def test_spectra_agree_with_scipy():
    signal, window = np.random.default_rng(0).normal(size=(2, 19)), np.hamming(6)
    _, _, theirs = scipy.signal.stft(signal, 1, window, 6, 2, 8, boundary=None, padded=False)
    ours = audio.spectra(signal, window, 4, 8)
    np.testing.assert_allclose(ours, theirs.swapaxes(-1, -2) * window.sum(), atol=1e-12)


def test_a_mel_filter_peaks_at_the_geometric_middle():
    # 700 + f runs from 700 to 2800, and is 1400 at f = 700.
    filters = audio.mel_filters(1, 6, 4200, 0, 2100)
    np.testing.assert_allclose(filters[:, 0], [0, 1, 2 - np.log2(3), 0], atol=1e-12)
