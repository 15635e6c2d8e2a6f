"""Contains all the data models used in inputs/outputs"""

from .accuracy import Accuracy
from .avoided_move import AvoidedMove
from .batch_item import BatchItem
from .batch_request import BatchRequest
from .batch_response import BatchResponse
from .batch_result import BatchResult
from .cell import Cell
from .direction import Direction
from .error_code import ErrorCode
from .evaluation import Evaluation
from .fault import Fault
from .grade import Grade
from .hint_request import HintRequest
from .hint_response import HintResponse
from .layout import Layout
from .level import Level
from .limits import Limits
from .list_rules_response import ListRulesResponse
from .marks import Marks
from .move_request import MoveRequest
from .move_response import MoveResponse
from .outcome import Outcome
from .parity import Parity
from .player import Player
from .preset import Preset
from .problem import Problem
from .ranked_move import RankedMove
from .reason import Reason
from .review_request import ReviewRequest
from .review_response import ReviewResponse
from .reviewed_move import ReviewedMove
from .rules import Rules
from .scope import Scope
from .solve_request import SolveRequest
from .solve_response import SolveResponse
from .state import State
from .state_request import StateRequest
from .status import Status
from .theme import Theme
from .threat import Threat
from .winning_line import WinningLine

__all__ = (
    "Accuracy",
    "AvoidedMove",
    "BatchItem",
    "BatchRequest",
    "BatchResponse",
    "BatchResult",
    "Cell",
    "Direction",
    "ErrorCode",
    "Evaluation",
    "Fault",
    "Grade",
    "HintRequest",
    "HintResponse",
    "Layout",
    "Level",
    "Limits",
    "ListRulesResponse",
    "Marks",
    "MoveRequest",
    "MoveResponse",
    "Outcome",
    "Parity",
    "Player",
    "Preset",
    "Problem",
    "RankedMove",
    "Reason",
    "ReviewRequest",
    "ReviewResponse",
    "ReviewedMove",
    "Rules",
    "Scope",
    "SolveRequest",
    "SolveResponse",
    "State",
    "StateRequest",
    "Status",
    "Theme",
    "Threat",
    "WinningLine",
)
