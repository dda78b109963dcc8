"""The transfer checks, in a worker of their own: a route needs both of its devices in one process."""

from conformance.checks.transfers import check_route
from conformance.isolation.worker import CAN_ISOLATE, Worker, WorkerDied
from conformance.options import Options
from conformance.results.model import Route

_CASES_PER_ROUTE = 10  # a route's hundreds of small checks get the time of this many cases


class RouteChecker:
    def __init__(self, options: Options) -> None:
        self._options, self._worker = options, Worker()

    def check(self, source: str, target: str) -> Route:
        options = self._options
        if options.in_process or not CAN_ISOLATE:
            return check_route(source, target, options.seed)
        was_fresh = not self._worker.is_running
        try:
            self._worker.call(_load)
            timeout = _CASES_PER_ROUTE * options.timeout
            route = self._worker.call(check_route, source, target, options.seed, timeout=timeout)
        except WorkerDied as death:
            route = Route(source, target, 1, 1, (f"the worker died: {death}",))
        if not route.failed:
            return route
        self._worker.close()
        return route if was_fresh else self.check(source, target)

    def close(self) -> None:
        self._worker.close()


def _load() -> None:
    """Have the worker import this module before it is timed."""
