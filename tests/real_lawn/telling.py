"""Answers the referee's questions by name."""

from croquet_sim.croquet.files.court import standard_court
from croquet_sim.croquet.match import Player
from croquet_sim.real_lawn.controller import start_game
from croquet_sim.referee.position import opening_position

# From hand to the home peg in one turn: 14 hoops and both pegs.
CLEAN_ROUND = ["ran_as_called"] * 7 + ["peg"] + ["ran_as_called"] * 7 + ["peg"]


def new_game(red="Ann", black="Boris"):
    return start_game(opening_position(standard_court()), {"red": Player(red), "black": Player(black)})


def offered(controller):
    return {answer.name: answer for answer in controller.book.question.answers}


def tell(controller, *names):
    for name in " ".join(names).split():
        assert name in offered(controller), f"no answer '{name}' among {list(offered(controller))}"
        controller.answer(offered(controller)[name].follow)
    return controller
