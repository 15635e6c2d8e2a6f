"""Contains all the data models used in inputs/outputs"""

from .accuracy import Accuracy
from .avoided_move import AvoidedMove
from .batch_item import BatchItem
from .batch_request import BatchRequest
from .batch_response import BatchResponse
from .batch_result import BatchResult
from .cell import Cell
from .chances import Chances
from .chances_request import ChancesRequest
from .chances_response import ChancesResponse
from .direction import Direction
from .error_code import ErrorCode
from .evaluation import Evaluation
from .explanation import Explanation
from .fault import Fault
from .grade import Grade
from .habit import Habit
from .hint_request import HintRequest
from .hint_response import HintResponse
from .labels import Labels
from .layout import Layout
from .level import Level
from .level_strengths import LevelStrengths
from .limits import Limits
from .list_rules_response import ListRulesResponse
from .marks import Marks
from .missed_win import MissedWin
from .move_place import MovePlace
from .move_request import MoveRequest
from .move_response import MoveResponse
from .outcome import Outcome
from .parity import Parity
from .picture_request import PictureRequest
from .played_game import PlayedGame
from .player import Player
from .preset import Preset
from .problem import Problem
from .puzzle_request import PuzzleRequest
from .puzzle_response import PuzzleResponse
from .ranked_move import RankedMove
from .reason import Reason
from .report_request import ReportRequest
from .report_response import ReportResponse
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
from .step import Step
from .strength_request import StrengthRequest
from .strength_response import StrengthResponse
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
    "Chances",
    "ChancesRequest",
    "ChancesResponse",
    "Direction",
    "ErrorCode",
    "Evaluation",
    "Explanation",
    "Fault",
    "Grade",
    "Habit",
    "HintRequest",
    "HintResponse",
    "Labels",
    "Layout",
    "Level",
    "LevelStrengths",
    "Limits",
    "ListRulesResponse",
    "Marks",
    "MissedWin",
    "MovePlace",
    "MoveRequest",
    "MoveResponse",
    "Outcome",
    "Parity",
    "PictureRequest",
    "PlayedGame",
    "Player",
    "Preset",
    "Problem",
    "PuzzleRequest",
    "PuzzleResponse",
    "RankedMove",
    "Reason",
    "ReportRequest",
    "ReportResponse",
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
    "Step",
    "StrengthRequest",
    "StrengthResponse",
    "Theme",
    "Threat",
    "WinningLine",
)
