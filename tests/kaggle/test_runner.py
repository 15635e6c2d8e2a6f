"""/connectx through Kaggle's own runner, against a service with an API key."""

# ruff: noqa: ANN001, ANN201

import os

import pytest
from kaggle_environments import make

AGENT = os.environ["FOURCAST_URL"] + "/connectx"
KEY = os.environ["FOURCAST_API_KEY"]


def first_open_column(observation):
    return observation.board.index(0)


def test_the_agent_beats_one_that_fills_the_columns_in_turn():
    final = make("connectx").run([f"{AGENT}?key={KEY}&level=hard&seed=1", first_open_column])[-1]
    assert [(player.status, player.reward) for player in final] == [("DONE", 1), ("DONE", -1)]


@pytest.mark.parametrize(
    ("query", "configuration", "cause"),
    [
        ("", {}, "needs an API key"),
        ("key=wrong", {}, "key is not one"),
        (f"key={KEY}&level=herd", {}, "The field level"),
        (f"key={KEY}", {"columns": 16}, "The field columns"),
    ],
)
def test_a_refusal_ends_the_game_as_an_error_with_no_move_made(query, configuration, cause, capsys):
    final = make("connectx", configuration, debug=True).run([f"{AGENT}?{query}", first_open_column])[-1]
    assert final[0].status == "ERROR"
    assert not any(final[0].observation.board)
    assert cause in capsys.readouterr().out
