from concurrent.futures import ThreadPoolExecutor

import numpy as np

import refops


def test_programs_are_compiled_once_until_the_memo_is_cleared(backend, run, monkeypatch):
    compiled, compile_program = [], backend.launcher.compile
    monkeypatch.setattr(
        backend.launcher, "compile", lambda program: compiled.append(program) or compile_program(program)
    )
    for clearings in 1, 2:
        refops.clear_kernel_cache()
        for dtype in np.float32, np.float64:
            for shape in (3,), (2, 5, 300):
                run("elementwise", "exp", np.ones(shape, dtype))
                run("reduce", "max", np.ones(shape, dtype), (0,))
        assert [program.dtype for program in compiled] == [np.float32, np.float64] * clearings


def test_threads_do_not_mix_their_arguments(backend):
    def count_up(step):
        x = increment = backend.upload(np.full(5, step, np.float32))
        for _ in range(199):
            x = refops.add(x, increment)
        return backend.download(x).tolist()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(count_up, range(4))) == [[200 * step] * 5 for step in range(4)]


def test_a_network_never_leaves_the_device(backend, rng, monkeypatch):
    def gradients(upload):
        x, W = (refops.Variable(upload(array)) for array in arrays)
        y = refops.max_pooling_2d(refops.gelu(refops.convolution_2d(x, W, pad=1)), ksize=2)
        (gW,) = refops.grad(refops.log_softmax(refops.layer_normalization(y, axis=1)), [W], create_graph=True)
        return gW, *refops.grad(gW, [x])

    arrays = rng.normal(size=(2, 3, 6, 6)), rng.normal(size=(4, 3, 3, 3))
    with monkeypatch.context() as patch, refops.using(native="always"):
        patch.setattr(backend.launcher, "download", None)
        found = gradients(backend.upload)
    for array, expected in zip(found, gradients(np.asarray), strict=True):
        np.testing.assert_allclose(refops.to_numpy(array), expected.array, rtol=1e-9, atol=1e-12)
