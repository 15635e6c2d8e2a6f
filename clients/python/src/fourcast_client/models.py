"""The requests and answers, as generated from the OpenAPI document."""

from .generated.models import *  # noqa: F403
