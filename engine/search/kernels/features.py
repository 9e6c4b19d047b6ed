"""Counts that describe a position, and mean the same on every board."""

from engine.search.kernels.bits import count, lowest
from engine.search.kernels.compiling import kernel
from engine.search.kernels.layout import Rules, State, Work
from engine.search.kernels.moves import beside, empty_points, jumpable


@kernel
def measure(rules: Rules, work: Work, state: State) -> None:
    """Write the position's features into `work.features`, in the order of `FEATURE_NAMES`."""
    tigers, goats, empty = state.tigers, state.goats, empty_points(rules, state)

    landings = hunters = prey = open_lines = blocked_jumps = jump_lines = 0
    for direction in range(rules.jump_directions):
        down, up = rules.jumps[direction, 0], rules.jumps[direction, 1]
        middles = rules.jumps[direction, 2]
        from_below, from_above = tigers << down & middles, tigers >> up & middles
        upwards, downwards = from_below & goats & empty >> up, from_above & goats & empty << down
        prey |= upwards | downwards
        landings |= upwards << up | downwards >> down
        hunters |= upwards >> down | downwards << up
        open_lines += count(goats & middles & ~(goats << down | goats >> up))
        blocked_jumps += count(goats & (from_below & goats >> up | from_above & goats << down))
        jump_lines += count(from_below) + count(from_above)

    slides = trapped = cramped = near = 0
    remaining = tigers
    while remaining:
        tiger = lowest(remaining)
        remaining &= remaining - 1
        near |= rules.neighbours[tiger]
        ways = count(rules.neighbours[tiger] & empty)
        slides += ways
        trapped += ways + (hunters >> tiger & 1) == 0
        cramped += ways == 1

    # The tigers' territory is what they could slide to if the goats stood still.
    territory, grown = 0, near & empty | landings
    while grown != territory:
        territory = grown
        grown |= beside(rules, grown) & empty
    sheltered = empty & ~territory
    roamed = territory | tigers
    exposed = jumpable(rules, roamed, empty | tigers)
    # A goat that stands behind another, as seen from a tiger, can't leave without losing it.
    pinned = 0
    for direction in range(rules.jump_directions):
        down, up = rules.jumps[direction, 0], rules.jumps[direction, 1]
        middles = rules.jumps[direction, 2] & goats
        pinned |= (roamed << down & middles) << up | (roamed >> up & middles) >> down
    safe = empty & ~jumpable(rules, tigers, empty)

    features = work.features
    features[0] = 1
    features[1] = state.killed
    features[2] = prey != 0
    features[3] = count(landings) > 1
    features[4] = slides
    features[5] = trapped
    features[6] = trapped * trapped
    features[7] = cramped
    features[8] = count(territory)
    features[9] = count(sheltered)
    features[10] = sheltered != 0
    features[11] = count(sheltered & ~pinned)
    features[12] = min(count(beside(rules, sheltered & ~pinned) & goats & ~pinned), 2)
    features[13] = count(exposed & goats)
    features[14] = open_lines
    features[15] = blocked_jumps
    features[16] = jump_lines
    features[17] = count(near & tigers)
    features[18] = count(tigers & rules.crossings)
    features[19] = count(goats & rules.crossings)
    features[20] = min(count(safe), 4)
    features[21] = count(empty & ~exposed)
    features[22] = count(beside(rules, roamed) & goats)
    features[23] = count(goats & rules.havens)
