"""Plays a whole game, Hard against Normal, and prints its review."""

import os

from fourcast_client import Client
from fourcast_client.models import Level, MoveRequest, ReviewRequest, StateRequest

url = os.environ.get("FOURCAST_URL", "http://127.0.0.1:8080")

with Client(url, api_key=os.environ.get("FOURCAST_API_KEY")) as fourcast:
    state = fourcast.state(StateRequest())
    while state.status == "in_progress":
        level: Level = "hard" if state.to_move == "first" else "normal"
        state = fourcast.move(MoveRequest(moves=state.moves, level=level)).state
    print(*state.board, sep="\n")
    print(f"Game over: {f'{state.winner} wins' if state.winner else 'a draw'} after {state.moves}")

    review = fourcast.review(ReviewRequest(moves=state.moves))
    if review.turning_point:
        print(f"It turned at move {review.turning_point}.")
