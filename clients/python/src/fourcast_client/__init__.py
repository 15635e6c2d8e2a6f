"""A typed client of Fourcast, the Four in a Row service. Requests and answers are in `fourcast_client.models`."""

from ._client import AsyncClient, Client
from ._errors import FourcastError, Retry
from ._labels import LabelOptions
from .generated.types import UNSET, Unset

__all__ = ["UNSET", "AsyncClient", "Client", "FourcastError", "LabelOptions", "Retry", "Unset"]
