import itertools
from dataclasses import replace

import pytest

from conformance.errors import UsageError
from conformance.results.journal import Event, replay
from conformance.results.merging import merge
from conformance.results.model import BackendInfo, Findings, Pair, Report, Result, Route, Shard, Unjudged


def run(backends, index=1, count=1, *, verdict="pass", complete=True, selection="all", version="1", **settings):
    """A report with one case, which is the shard's own."""
    backends, case, failed = tuple(backends), f"relu/{index}", int(verdict == "fail")
    return Report(
        tuple(Result(case, "relu", "float32", "forward", name, verdict, 0.5) for name in backends),
        tuple(
            Pair(pair, "relu", "float32", "forward", 1, 1 - failed, failed, 0.5, (case,) * failed)
            for pair in itertools.combinations(backends, 2)
        ),
        tuple(Route(name, name, 10, failed) for name in backends if index == 1),
        complete=complete,
        backends=tuple(BackendInfo(name, {"lib": version}) for name in backends),
        shards=(Shard(index, count, selection, backends, complete),),
        **{"seed": 0} | settings,
    )


def merged(*reports):
    return merge({f"dir{index}": report for index, report in enumerate(reports)})


@pytest.mark.parametrize(
    ("settings", "message"), [({"seed": 7}, "seeds: dir0 has 0, dir1 has 7"), ({"native": "never"}, "native policies")]
)
def test_runs_that_differ_in_meaning_are_refused(settings, message):
    with pytest.raises(UsageError, match=message):
        merged(run("a", 1, 2), run("a", 2, 2, **settings))


def test_machines_with_different_devices_make_one_matrix():
    report = merged(run("ab", unavailable={"c": "absent", "d": "absent"}), run("ca", version="2"))
    assert report.exit_status == 0
    assert [result.backend for result in report.results] == ["a", "b", "c"]
    assert [pair.backends for pair in report.pairs] == [("a", "b"), ("a", "c")]
    assert [backend.versions["lib"] for backend in report.backends] == ["1 | 2", "1", "2"]
    assert report.unavailable == {"d": "absent"}


@pytest.mark.parametrize("order", [1, -1])
def test_a_failure_on_one_machine_is_not_hidden_by_a_pass_on_another(order):
    report = merged(*[run("ab"), run("ba", verdict="fail")][::order])
    assert report.counts() == {"fail": 2}
    assert [(pair.compared, pair.failed) for pair in report.pairs] == [(1, 1)]
    assert [route.failed for route in report.transfers] == [1, 1]


def test_a_part_counts_once_however_often_it_is_given():
    first, second = run("ab", 1, 2, verdict="fail"), run("ab", 2, 2)
    whole = merged(first, second)
    assert (whole.pairs[0].compared, whole.pairs[0].failed) == (2, 1)
    assert merged(first, second, first) == merged(first, whole) == merged(merged(first), second) == whole


@pytest.mark.parametrize(
    ("reports", "missing"),
    [
        ([run("a", 2, 3)], ["shard 1/3 is missing for a", "shard 3/3 is missing for a"]),
        ([run("a", 1, 2), run("a", 2, 2), run("ag", 1, 2)], ["shard 2/2 is missing for g"]),
        ([run("a", 1, 2), run("a", 2, 2, complete=False)], ["shard 2/2 did not finish for a"]),
        ([run("a", 1, 2), run("a", 2, 2), run("a", 2, 2, complete=False)], []),
        ([replace(run("a", complete=False), shards=()), run("b")], ["the run did not finish for a"]),
    ],
)
def test_every_backend_needs_every_shard(reports, missing):
    report = merged(*reports)
    assert (list(report.missing), report.complete, report.exit_status) == (missing, not missing, bool(missing))


@pytest.mark.parametrize("second", [run("a", 2, 3), run("a", 2, 2, selection="fewer")])
def test_shards_of_different_runs_do_not_complete_each_other(second):
    assert "not of one run" in merged(run("a", 1, 2), second).missing[-1]


def test_workers_with_different_devices_must_each_do_every_task():
    events = [Event(name, opening=replace(run(name), **vars(Findings())), planned=("first", "second")) for name in "ab"]
    events += [Event("a", finished="first"), Event("b", finished="second")]
    assert not replay(events).complete
    assert replay([*events, Event("b", finished="first"), Event("a", finished="second")]).complete


def test_a_journal_keeps_the_calls_that_were_not_judged():
    found = [Findings(unjudged=(Unjudged("aten.rand", "random", count, False),)) for count in (2, 3)]
    events = [Event("a", opening=run("a")), *(Event("a", findings=findings) for findings in found)]
    assert replay(events).unjudged == (Unjudged("aten.rand", "random", 5, False),)
