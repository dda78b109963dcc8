import pytest

from refops.backends.opencl_runtime import provision


@pytest.fixture(scope="session", params=["@numpy", "@opencl:0"])
def device(request):
    if request.param != "@numpy":
        provision()
    return request.param
