import functools
import operator
import os
import time

import pytest

from croquet_sim.cli import main
from croquet_sim.common.errors import WorkerDiedError
from croquet_sim.common.jobs import Job, in_parallel
from croquet_sim.common.resources import data_path
from croquet_sim.review.background import Reviewer
from croquet_sim.review.explanation import review_match
from tests.matches import short_match


def until(ready, seconds=120):
    deadline = time.monotonic() + seconds
    while not (value := ready()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)
    return value


def work_for_ever(begun):
    begun.touch()
    while True:
        time.sleep(0.005)


def test_cancelling_stops_work_that_has_begun_and_spares_the_next_job(tmp_path):
    endless, waiting = (Job(functools.partial(work_for_ever, tmp_path / name)) for name in "ab")
    wanted = Job(functools.partial(operator.add, 2, 3))
    until((tmp_path / "a").exists)
    waiting.cancel()
    endless.cancel()
    assert until(wanted.result) == 5


def test_work_in_parallel_comes_back_in_order():
    assert list(in_parallel(abs, [-3, 1, -2], 2)) == [3, 1, 2]


def test_a_review_in_the_background_can_be_stopped_and_is_the_same_as_one_made_at_once():
    match = short_match()
    reviewer = Reviewer(match)
    until(lambda: reviewer.poll(wanted=2) and reviewer.reviews[2])
    reviewer.stop()
    again = Reviewer(match)
    assert again.done == reviewer.done > 0
    until(lambda: not again.poll())
    for there, here in zip(again.reviews, review_match(match), strict=True):
        assert there[1:4] == pytest.approx(here[1:4], abs=1e-6) and there.better == here.better
    assert Reviewer(match.rewound(2)).done == 2 and Reviewer(match._replace(players={})).done == 0


def die_once(marker, parent):
    if not marker.exists():
        marker.touch()
        os._exit(9)
    return os.getpid() != parent


def die_in_a_worker(parent):
    return "here" if os.getpid() == parent else os._exit(9)


def test_a_job_whose_worker_dies_goes_to_a_new_one_with_those_behind_it(tmp_path):
    first, second = (Job(functools.partial(die_once, tmp_path / "died", os.getpid())) for _ in "ab")
    assert until(first.result) and until(second.result)


def test_work_that_no_worker_survives_is_done_here():
    assert until(Job(functools.partial(die_in_a_worker, os.getpid())).result) == "here"


def test_a_worker_that_dies_in_parallel_work_is_noticed():
    with pytest.raises(WorkerDiedError):
        list(in_parallel(die_in_a_worker, [os.getpid()] * 3, 2))


def test_leaving_parallel_work_does_not_wait_for_it():
    results = in_parallel(time.sleep, [0, 3600, 3600, 3600], 2)
    assert next(results) is None
    results.close()


@pytest.mark.parametrize(
    ("line", "module"), [("selfplay --bots easy,easy", "match.selfplay"), ("review", "review.background")]
)
def test_a_command_whose_worker_dies_says_so_and_fails(monkeypatch, capsys, line, module):
    dying = lambda *_: in_parallel(die_in_a_worker, [os.getpid()], 2)  # noqa: E731
    monkeypatch.setattr(f"croquet_sim.{module}.in_parallel", dying)
    trace = [str(data_path("traces", "break.json"))] if line == "review" else []
    assert main([*line.split(), *trace, "--json"]) == 70
    assert "a worker process has ended" in capsys.readouterr().err
