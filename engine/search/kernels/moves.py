"""The rules of movement, on bitboards."""

from numba import int64

from engine.search.kernels.bits import lowest
from engine.search.kernels.compiling import kernel
from engine.search.kernels.layout import NOWHERE, STOP_MOVE, Rules, State, Work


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
def open_to_goats(rules: Rules, state: State) -> int:
    """The points that a goat may slide to."""
    restack_points: int = rules.restack_points
    return empty_points(rules, state) | state.goats & restack_points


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
    if state.shed:
        return empty == 0
    return beside(rules, open_to_goats(rules, state)) & state.goats == 0


@kernel
def in_chain(state: State, jump: int) -> tuple[int, int]:
    """The one tiger that may jump again after this jump, and the goats that it may kill."""
    return 1 << (jump & 63), state.goats & ~(1 << (jump >> 12))


@kernel
def list_kills(rules: Rules, work: Work, state: State, ply: int) -> int:
    """Write the tigers' kills into `work.moves[ply]`, and return their number."""
    empty, listed = empty_points(rules, state), 0
    tigers, goats = in_chain(state, state.chain) if state.chain else (state.tigers, state.goats)
    for direction in range(rules.jump_directions):
        down, up = rules.jumps[direction, 0], rules.jumps[direction, 1]
        upwards = tigers << down & empty >> up
        prey = (upwards | tigers >> up & empty << down) & goats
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
    free, listed = empty_points(rules, state), 0
    if state.tigers_turn:
        movers = state.tigers
        listed = list_kills(rules, work, state, ply)
        if state.chain:
            work.moves[ply, listed] = STOP_MOVE
            return listed + 1
    elif state.shed:
        movers = 1 << NOWHERE
    else:
        free = open_to_goats(rules, state)
        movers = state.goats & beside(rules, free)
    while movers:
        origin = lowest(movers)
        movers ^= 1 << origin
        targets = free if origin == NOWHERE else free & rules.neighbours[origin]
        while targets:
            work.moves[ply, listed] = lowest(targets) | origin << 6 | NOWHERE << 12
            targets &= targets - 1
            listed += 1
    return listed


@kernel
def _goats_after(rules: Rules, state: State, leaving: int, arriving: int) -> tuple[int, int]:
    """`goats` and `stacks` once a goat has left one point and come to another, or NOWHERE."""
    goats, stacks = state.goats ^ (1 << leaving | 1 << arriving) & rules.points, state.stacks
    if rules.stack_points:
        if stacks & 0x7F * rules.stack_units[leaving]:
            goats |= 1 << leaving
            stacks -= rules.stack_units[leaving]
        if state.goats >> arriving & 1:
            goats |= 1 << arriving
            stacks += rules.stack_units[arriving]
    return goats, stacks


@kernel
def _may_jump_again(rules: Rules, state: State, jump: int) -> bool:
    if jump >> 12 == NOWHERE or state.killed >= rules.kills_to_win:
        return False
    tiger, goats = in_chain(state, jump)
    return jumpable(rules, tiger, empty_points(rules, state)) & goats != 0


@kernel
def after_goat(rules: Rules, state: State, move: int) -> State:
    goats, stacks = _goats_after(rules, state, move >> 6 & 63, move & 63)
    shed = max(state.shed - 1, 0)
    tigers_turn = 1 if shed <= rules.shed_after_opening else 0
    return State(state.tigers, goats, shed, state.killed, tigers_turn, stacks, 0)


@kernel
def after_tiger(rules: Rules, state: State, move: int) -> State:
    tigers = state.tigers ^ (1 << (move & 63) | 1 << (move >> 6 & 63)) & rules.points
    goats, stacks = _goats_after(rules, state, move >> 12, int64(NOWHERE))
    killed = state.killed + (move >> 12 != NOWHERE)
    child = State(tigers, goats, state.shed, killed, 0, stacks, 0)
    if rules.chains and _may_jump_again(rules, child, move):
        return State(tigers, goats, state.shed, killed, 1, stacks, int64(move))
    return child


@kernel
def after(rules: Rules, state: State, move: int) -> State:
    return after_tiger(rules, state, move) if state.tigers_turn else after_goat(rules, state, move)
