"""One game as a PettingZoo environment, played by the plain rules."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from engine.errors import ImpossiblePosition
from engine.game import Game
from engine.learning.encoding import Encoding
from engine.notation import parse_position
from engine.result import worth
from engine.ruleset_files import NamedRuleset
from engine.side import GOAT, TIGER, Side


class Environment(AECEnv):  # type: ignore[misc]
    """The agents are `goat` and `tiger`. The last move gives the winner 1 and the loser -1."""

    metadata: dict[str, Any] = {
        "name": "baghbakri_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, ruleset: NamedRuleset, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be ansi, human or None, not {render_mode!r}.")
        self.render_mode, self.encoding = render_mode, Encoding(ruleset)
        self.possible_agents = [GOAT.value, TIGER.value]
        actions, goats = len(self.encoding.moves), self.encoding.ruleset.goats
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, goats, self.encoding.shape, np.int8),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The game has no chance, so `seed` only seeds the spaces. An option is `position`."""
        ruleset, start = self.encoding.ruleset, (options or {}).get("position")
        game = Game(parse_position(str(start), ruleset)) if start else Game.start(ruleset)
        if game.result:
            raise ImpossiblePosition(f"The game is already over in {game.position}.")
        self.game, self.agent_selection = game, game.position.turn.value
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, str]] = {agent: {} for agent in self.agents}
        if seed is not None:
            for number, space in enumerate(self.action_spaces.values()):
                space.seed(2 * seed + number)

    def observe(self, agent: str) -> dict[str, Any]:
        mask = self.encoding.mask(self.game) & (agent == self.game.position.turn)
        return {
            "observation": self.encoding.observation(self.game.position),
            "action_mask": mask.astype(np.int8),
        }

    def step(self, action: Any) -> None:
        """Raises `InvalidMove` or `IllegalMove`, and then changes nothing."""
        if self.game.result:
            self._was_dead_step(action)
            return
        self.game = self.game.play(self.encoding.move(np.asarray(action).item()))
        self.agent_selection = self.game.position.turn.value
        if result := self.game.result:
            self.rewards = {agent: worth(result.winner, Side(agent)) for agent in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: {"reason": result.reason.value} for agent in self.agents}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        text = f"{self.game.position.diagram()}\n{self.game.position}"
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """It holds nothing open."""
