"""The rules of movement, on bitboards."""

from engine.search.kernels.bits import lowest
from engine.search.kernels.compiling import kernel
from engine.search.kernels.layout import NOWHERE, Rules, State, Work


@kernel
def empty_points(rules: Rules, state: State) -> int:
    points: int = rules.points
    return points & ~(state.tigers | state.goats)


@kernel
def beside(rules: Rules, points: int) -> int:
    """The points one step from any of these."""
    found = 0
    for direction in range(rules.step_directions):
        distance, lower_ends = rules.steps[direction, 0], rules.steps[direction, 1]
        found |= (points & lower_ends) << distance | points >> distance & lower_ends
    return found


@kernel
def jumpable(rules: Rules, origins: int, landings: int) -> int:
    """The points that lie between one of the origins and one of the landings."""
    found = 0
    for direction in range(rules.jump_directions):
        down, up = rules.jumps[direction, 0], rules.jumps[direction, 1]
        between = origins << down & landings >> up | origins >> up & landings << down
        found |= between & rules.jumps[direction, 2]
    return found


@kernel
def has_lost(rules: Rules, state: State) -> bool:
    """Whether the game is over. The loser is always the side to move."""
    empty = empty_points(rules, state)
    if state.tigers_turn:
        if beside(rules, state.tigers) & empty:
            return False
        return jumpable(rules, state.tigers, empty) & state.goats == 0
    if state.killed >= rules.kills_to_win:
        return True
    return state.shed == 0 and beside(rules, empty) & state.goats == 0


@kernel
def list_kills(rules: Rules, work: Work, state: State, ply: int) -> int:
    """Write the tigers' kills into `work.moves[ply]`, and return their number."""
    empty, listed = empty_points(rules, state), 0
    for direction in range(rules.jump_directions):
        down, up = rules.jumps[direction, 0], rules.jumps[direction, 1]
        upwards = state.tigers << down & empty >> up
        prey = (upwards | state.tigers >> up & empty << down) & state.goats
        prey &= rules.jumps[direction, 2]
        while prey:
            over = lowest(prey)
            prey &= prey - 1
            low, high = over - down, over + up
            ends = high | low << 6 if upwards >> over & 1 else low | high << 6
            work.moves[ply, listed] = ends | over << 12
            listed += 1
    return listed


@kernel
def list_moves(rules: Rules, work: Work, state: State, ply: int) -> int:
    """Write every move into `work.moves[ply]`, and return their number."""
    empty, listed = empty_points(rules, state), 0
    if state.tigers_turn:
        movers = state.tigers
        listed = list_kills(rules, work, state, ply)
    elif state.shed:
        movers = 1 << NOWHERE
    else:
        movers = state.goats & beside(rules, empty)
    while movers:
        origin = lowest(movers)
        movers ^= 1 << origin
        targets = empty if origin == NOWHERE else empty & rules.neighbours[origin]
        while targets:
            work.moves[ply, listed] = lowest(targets) | origin << 6 | NOWHERE << 12
            targets &= targets - 1
            listed += 1
    return listed


@kernel
def after(rules: Rules, state: State, move: int) -> State:
    ends = (1 << (move & 63) | 1 << (move >> 6 & 63)) & rules.points
    if state.tigers_turn:
        prey = 1 << (move >> 12) & state.goats
        return State(
            state.tigers ^ ends, state.goats ^ prey, state.shed, state.killed + (prey != 0), 0
        )
    shed = max(state.shed - 1, 0)
    tigers_turn = 1 if shed <= rules.shed_after_opening else 0
    return State(state.tigers, state.goats ^ ends, shed, state.killed, tigers_turn)
