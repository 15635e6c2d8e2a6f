"""Plays a whole game over gRPC, with stubs that grpcio-tools makes from the .proto files. See the README."""

import os

import grpc
from fourcast.v1.analysis_pb2 import ChooseMoveRequest, GetHintRequest, GetStateRequest
from fourcast.v1.analysis_pb2_grpc import AnalysisServiceStub
from fourcast.v1.coach_pb2 import LEVEL_HARD, LEVEL_NORMAL
from fourcast.v1.game_pb2 import PLAYER_FIRST, STATUS_IN_PROGRESS, Position, Status

address = os.environ.get("FOURCAST_URL", "127.0.0.1:8080").removeprefix("http://")
key = os.environ.get("FOURCAST_API_KEY")
metadata = (("authorization", f"Bearer {key}"),) if key else ()

with grpc.insecure_channel(address) as channel:
    fourcast = AnalysisServiceStub(channel)
    state = fourcast.GetState(GetStateRequest(), metadata=metadata)
    while state.status == STATUS_IN_PROGRESS:
        level = LEVEL_HARD if state.to_move == PLAYER_FIRST else LEVEL_NORMAL
        request = ChooseMoveRequest(position=Position(moves=state.moves), level=level)
        state = fourcast.ChooseMove(request, metadata=metadata).state
    print(*state.board, sep="\n")
    print(f"Game over: {Status.Name(state.status)} after {state.moves}")

    try:
        fourcast.GetHint(GetHintRequest(position=Position(moves=state.moves)), metadata=metadata)
    except grpc.RpcError as error:
        print(f"One more hint is refused with {error.code().name}: {error.details()}")
