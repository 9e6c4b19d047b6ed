"""What the clients saw during a run, and what the server says afterwards."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple


class Acknowledged(NamedTuple):
    game_id: str
    revision: int
    move: str


class Heard(NamedTuple):
    game_id: str
    listener: str
    events: list


class Outage(NamedTuple):
    """A time in which nobody could move, in seconds since the epoch."""

    began: float
    ended: float


@dataclass
class Chat:
    path: str = ""
    # The headers with which it can be read.
    reader: dict = field(default_factory=dict)
    said: list = field(default_factory=list)
    heard: list = field(default_factory=list)


@dataclass
class Solving:
    # The solver's headers.
    solver: dict = field(default_factory=dict)
    attempted: list = field(default_factory=list)


@dataclass
class Records:
    sessions: list = field(default_factory=list)
    acknowledged: list = field(default_factory=list)
    heard: list = field(default_factory=list)
    tournaments: list = field(default_factory=list)
    chat: Chat = field(default_factory=Chat)
    solving: Solving = field(default_factory=Solving)
    outages: list = field(default_factory=list)
    # Answers that no fault excuses, such as a 500.
    surprises: list = field(default_factory=list)
    counts: Counter = field(default_factory=Counter)


class StoredGame(NamedTuple):
    snapshot: dict
    moves: list
    events: list


class StoredRating(NamedTuple):
    summary: dict
    history: list


@dataclass
class Stored:
    games: dict = field(default_factory=dict)
    ratings: dict = field(default_factory=dict)
    tournaments: dict = field(default_factory=dict)
    messages: list = field(default_factory=list)
    attempts: list = field(default_factory=list)
    puzzle_rating: dict = field(default_factory=dict)
    games_in_explorer: int = 0
