"""The two kinds of agent that `baghbakri grade` can ask for moves."""

import json
import pkgutil
import runpy
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from engine import Game
from gameserver.failures import CommandFailed

_SECONDS_TO_END = 2


def python_agent(name: str) -> Callable[[Game], Any]:
    """`module:function` or `file.py:function`. Either may import what lies beside it."""
    place, _, function = name.rpartition(":")
    is_file = place.endswith(".py")
    if not place or not function:
        raise CommandFailed(f"Name the agent as module:function or file.py:function, not {name}.")
    sys.path.insert(0, str(Path(place).resolve().parent if is_file else Path.cwd()))
    try:
        agent = runpy.run_path(place).get(function) if is_file else pkgutil.resolve_name(name)
    except (ImportError, OSError, AttributeError, ValueError) as error:
        raise CommandFailed(f"{name} can't be loaded: {error}") from None
    if not callable(agent):
        raise CommandFailed(f"{place} has no function {function}.")
    return agent  # type: ignore[no-any-return]


@contextmanager
def program_agent(command: str) -> Iterator[Callable[[Game], str]]:
    """A program that answers each line of JSON with a line that holds its move."""
    try:
        program = subprocess.Popen(
            shlex.split(command),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )
    except (OSError, ValueError, IndexError) as error:
        raise CommandFailed(f"{command!r} can't be run: {error}") from None

    def ask(game: Game) -> str:
        assert program.stdout is not None
        with suppress(BrokenPipeError):
            print(json.dumps(_shown(game)), file=program.stdin, flush=True)
        if not (answer := program.stdout.readline()):
            raise CommandFailed(f"{command!r} ended without a move for {game.position}.")
        return str(answer)

    try:
        yield ask
    finally:
        with suppress(subprocess.TimeoutExpired):
            program.communicate(timeout=_SECONDS_TO_END)
        program.kill()
        program.wait()


def _shown(game: Game) -> dict[str, Any]:
    """Under the names that the API's games have."""
    position = game.position
    return {
        "ruleset": position.ruleset.id,
        "position": str(position),
        "turn": position.turn,
        "board": position.pieces,
        "goats_in_shed": position.goats_in_shed,
        "goats_killed": position.goats_killed,
        "moves": [str(move) for move in game.moves],
        "legal_moves": [str(move) for move in game.legal_moves()],
    }
