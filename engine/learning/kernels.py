"""The batch's loops, over the search's kernels.

A game's legal moves are kept as sets of points, one for each direction: listing them one by one, as
the search does, would take longer than all the rest of a step. A move's slot is `set << 6 | point`.
`legal` is by set and then by game, so that the processor can take several games at once.
"""

from typing import Any

from engine.learning.encoding import (
    CHAIN_OVER,
    CHAIN_TIGER,
    GOATS,
    KILLED,
    SHED,
    TIGERS,
    TIGERS_TURN,
)
from engine.search.kernels.bits import count, lowest
from engine.search.kernels.compiling import entry_kernel, kernel
from engine.search.kernels.layout import NOWHERE, Rules, State
from engine.search.kernels.moves import after, empty_points, has_lost, in_chain, open_to_goats
from engine.search.kernels.transpositions import key_of

Array = Any

PLACEMENTS, STOPS, FIRST_STEPS = range(3)
"""Then come two sets for each direction, up and down: steps by lower end, and jumps by middle."""


@kernel
def _state(states: Array, game: int) -> State:
    row = states[game]
    return State(row[0], row[1], row[2], row[3], row[4], row[5], row[6])


@entry_kernel
def first_illegal(legal: Array, slot_of: Array, actions: Array) -> int:
    """The first game in which its action is not legal, or -1."""
    for game in range(len(actions)):
        if not 0 <= actions[game] < len(slot_of):
            return game
        slot = slot_of[actions[game]]
        if not legal[slot >> 6, game] >> (slot & 63) & 1:
            return game
    return -1


@entry_kernel
def play(
    all_rules: Array,
    states: Array,
    keys: Array,
    quiet_plies: Array,
    moves: Array,
    rewards: Array,
    ended: Array,
) -> None:
    """The moves must be legal. `keys` holds, by ply and game, what `Game.earlier` would."""
    rules = all_rules[0]
    for game in range(len(moves)):
        parent, move, row = _state(states, game), moves[game], states[game]
        state = after(rules, parent, move)
        row[0], row[1], row[2], row[3], row[4], row[5], row[6] = state

        keys[quiet_plies[game], game] = key_of(parent)
        is_progress = (move >> 6 & 63 == NOWHERE) | (move >> 12 != NOWHERE)
        quiet_plies[game] = quiet = 0 if is_progress else quiet_plies[game] + 1
        stood = 0
        # The sides take turns in these plies, and a first return takes four.
        for ply in range(quiet - 4, -1, -2):
            stood += keys[ply, game] == key_of(state)

        if has_lost(rules, state):
            rewards[game] = -1 if state.tigers_turn == parent.tigers_turn else 1
        ended[game] = rewards[game] != 0 or stood >= 2 or quiet >= rules.no_progress_plies


@kernel
def _movers(rules: Rules, state: State) -> tuple[int, int, int, int]:
    """The pieces that may slide, the points open to them, the jumpers, and their prey."""
    empty = empty_points(rules, state)
    if state.chain:
        tiger, prey = in_chain(state, state.chain)
        return 0, empty, tiger, prey
    # Whose turn it is can't be foreseen, and arithmetic is quicker than a wrong guess.
    if_tigers, if_sliding = -state.tigers_turn, -(state.shed == 0)
    sliders = state.tigers & if_tigers | state.goats & if_sliding & ~if_tigers
    free = empty | open_to_goats(rules, state) & ~if_tigers
    return sliders, free, state.tigers & if_tigers, state.goats


@entry_kernel
def find_moves(all_rules: Array, states: Array, scratch: Array, legal: Array) -> None:
    rules = all_rules[0]
    sliders, free, jumpers, prey = scratch[0], scratch[1], scratch[2], scratch[3]
    for game in range(len(states)):
        state = _state(states, game)
        sliders[game], free[game], jumpers[game], prey[game] = _movers(rules, state)
        is_placing = (state.shed > 0) & (state.tigers_turn == 0)
        legal[PLACEMENTS, game] = empty_points(rules, state) * is_placing
        legal[STOPS, game] = state.chain != 0
    for direction in range(rules.step_directions):
        distance, lower_ends = rules.steps[direction, 0], rules.steps[direction, 1]
        at = FIRST_STEPS + 2 * direction
        upwards, downwards = legal[at], legal[at + 1]
        for game in range(len(states)):
            upwards[game] = sliders[game] & free[game] >> distance & lower_ends
            downwards[game] = sliders[game] >> distance & free[game] & lower_ends
    for direction in range(rules.jump_directions):
        down, up, middles = rules.jumps[direction]
        at = FIRST_STEPS + 2 * (rules.step_directions + direction)
        upwards, downwards = legal[at], legal[at + 1]
        for game in range(len(states)):
            upwards[game] = jumpers[game] << down & free[game] >> up & prey[game] & middles
            downwards[game] = jumpers[game] >> up & free[game] << down & prey[game] & middles


@entry_kernel
def mark_legal(legal: Array, action_at: Array, masks: Array) -> None:
    for game in range(len(masks)):
        for index in range(len(legal)):
            points = legal[index, game]
            while points:
                masks[game, action_at[index << 6 | lowest(points)]] = True
                points &= points - 1


@entry_kernel
def pick_legal(legal: Array, action_at: Array, draws: Array, scratch: Array) -> None:
    """Write an action into `scratch[0]` for each of `draws`, which are from 0 up to 1."""
    picked, left = scratch[0], scratch[1]
    for index in range(len(legal)):
        points = legal[index]
        for game in range(len(draws)):
            left[game] += count(points[game])
    for game in range(len(draws)):
        left[game] = picked[game] = int(draws[game] * left[game])
    # `picked` becomes the last set that is reached, and how many of its moves are left to skip.
    for index in range(len(legal) - 1):
        points = legal[index]
        for game in range(len(draws)):
            beyond, so_far = left[game] - count(points[game]), picked[game]
            left[game], picked[game] = beyond, so_far if beyond < 0 else index + 1 << 8 | beyond
    for game in range(len(draws)):
        index, rest = picked[game] >> 8, legal[picked[game] >> 8, game]
        for _ in range(picked[game] & 0xFF):
            rest &= rest - 1
        picked[game] = action_at[index << 6 | lowest(rest)]


@entry_kernel
def observe(all_rules: Array, states: Array, observations: Array) -> None:
    rules = all_rules[0]
    for game in range(len(observations)):
        state, planes = _state(states, game), observations[game]
        for point in range(len(planes)):
            unit = rules.stack_units[point]
            planes[point, TIGERS] = state.tigers >> point & 1
            planes[point, GOATS] = state.goats >> point & 1
            if unit:
                planes[point, GOATS] += state.stacks // unit & 0x7F
            planes[point, TIGERS_TURN] = state.tigers_turn
            planes[point, SHED], planes[point, KILLED] = state.shed, state.killed
        if state.chain:
            planes[state.chain & 63, CHAIN_TIGER] = planes[state.chain >> 12, CHAIN_OVER] = 1
