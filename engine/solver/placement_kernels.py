"""One ply of the placement phase, on planes: 64 positions an instruction.

A plane has a bit for each subset of goats, set where goats reach their aim.
"""

from engine.solver.kernel import Array, kernel, signed, unsigned

TABLE_BITS = 8
MOVES_PER_WEEDING = 4


@kernel
def place_goat(after: Array, with_bit: Array, before: Array) -> None:
    """Goats reach their aim if they do so with a goat more, on some empty point."""
    words = len(after)
    for word in range(words):
        found = unsigned(0)
        for bit in range(6):
            found |= (after[word] & with_bit[bit]) >> unsigned(1 << bit)
        before[word] = found
    # Runs of under eight words are too short to vectorise one by one: mask one long run instead.
    step = 1
    while step < min(8, words):
        for word in range(words - step):
            lacks_the_goat = unsigned(-1 if word & step == 0 else 0)
            before[word] |= after[unsigned(word + step)] & lacks_the_goat
        step *= 2
    while step < words:
        for first in range(0, words, 2 * step):
            for word in range(step):
                before[unsigned(first + word)] |= after[unsigned(first + step + word)]
        step *= 2


@kernel
def move_tiger(planes: Array, routes: Array, plane: Array, scratch: Array, table: Array) -> None:
    """Clear in `plane` each position in which some tiger's move leads to a clear bit of `planes`.

    Most words are empty after a few moves, so only a shrinking list of live ones is worked on.
    """
    numbers, chosen, subsets, gathered = scratch[0], scratch[1], scratch[2], scratch[3]
    six, table_mask = unsigned(6), unsigned((1 << TABLE_BITS) - 1)
    live = len(plane)
    for word in range(live):
        numbers[word] = word

    for number in range(len(routes)):
        route = routes[number]
        theirs = planes[route.leads_to]

        # Branches in these two loops would be guessed wrong half of the time.
        if number % MOVES_PER_WEEDING == 0:
            kept = unsigned(0)
            for slot in range(live):
                word = plane[slot]
                numbers[kept], plane[kept] = numbers[slot], word
                kept += unsigned(word != 0)
            live = signed(kept)
        tested, wanted, illegal = route.tested, route.wanted, route.illegal
        for slot in range(live):
            gathered[slot] = (plane[slot] & ~illegal != 0) & (numbers[slot] & tested == wanted)
        count = unsigned(0)
        for slot in range(live):
            chosen[count] = slot
            count += gathered[slot]
        size = signed(count)

        for part in range(3):
            for bit in range(TABLE_BITS):
                added = route.their_bits[part * TABLE_BITS + bit]
                for entry in range(1 << bit):
                    table[part, unsigned(entry + (1 << bit))] = table[part, entry] | added
        for slot in range(size):
            word_number = numbers[chosen[slot]]
            subsets[slot] = (
                table[0, word_number & table_mask]
                | table[1, word_number >> unsigned(TABLE_BITS) & table_mask]
                | table[2, word_number >> unsigned(2 * TABLE_BITS)]
            )
            gathered[slot] = 0

        piece_mask = route.piece_mask
        if size > len(theirs) // 32:
            # Memory serves a plane in order far faster than it serves scattered words of it.
            touched = unsigned(0)
            for line in range(len(theirs) // 8):
                touched |= theirs[unsigned(8 * line)]
            scratch[0, -1] = touched  # Into the padding, so that the compiler keeps the loop.
        for piece in range(1 << route.crossings):
            word_step, place = unsigned(0), unsigned(0)
            for crossing in range(route.crossings):
                if piece >> signed(crossing) & 1:
                    word_step |= route.word_steps[crossing]
                    place |= route.place_steps[crossing]
            for slot in range(size):
                subset = subsets[slot]
                word = theirs[subset >> six | word_step] >> (subset & unsigned(63))
                gathered[slot] |= (word & piece_mask) << place

        for swap in range(route.swaps):
            mask, shift = route.swap_masks[swap], route.swap_shifts[swap]
            for slot in range(size):
                word = gathered[slot]
                differing = (word ^ word >> shift) & mask
                gathered[slot] = word ^ differing ^ differing << shift

        kill_shift = route.kill_shift
        for slot in range(size):
            plane[chosen[slot]] &= gathered[slot] << kill_shift | illegal

    for slot in range(live):
        gathered[slot] = plane[slot]
    for word in range(len(plane)):
        plane[word] = 0
    for slot in range(live):
        plane[numbers[slot]] = gathered[slot]
