"""Every sentence that a review can say, by its code. Clients know the codes, so none may change.

Each is written out whole, because other languages order and join the clauses in their own ways.
`move`, `best` and `kill` are moves, `line` is moves with spaces between, and `count` is plies.
"""

from collections.abc import Mapping

from engine.sentences import Sentence, gettext_noop, ngettext_noop

COMMENTS: Mapping[str, Sentence] = {
    # The move ends the game, or is forced.
    "goats_killed": gettext_noop("%(move)s kills the last goat needed, and wins."),
    "tigers_trapped": gettext_noop("%(move)s traps every tiger, and wins."),
    "goats_trapped": gettext_noop("%(move)s leaves the goats without a move, and wins."),
    "repetition": gettext_noop("%(move)s draws by repetition."),
    "no_progress": gettext_noop("%(move)s draws, after too long without a placement or a kill."),
    "repetition.goats_could_win": gettext_noop(
        "%(move)s draws by repetition, although the goats could win."
    ),
    "repetition.tigers_could_win": gettext_noop(
        "%(move)s draws by repetition, although the tigers could win."
    ),
    "no_progress.goats_could_win": gettext_noop(
        "%(move)s draws, after too long without a placement or a kill, although the goats could "
        "win."
    ),
    "no_progress.tigers_could_win": gettext_noop(
        "%(move)s draws, after too long without a placement or a kill, although the tigers "
        "could win."
    ),
    "only_move": gettext_noop("%(move)s is the only move."),
    # A win that `no_progress` will draw.
    "too_slow.goats": gettext_noop(
        "After %(move)s the goats' win would take too long, so the game is heading for a draw."
    ),
    "too_slow.tigers": gettext_noop(
        "After %(move)s the tigers' win would take too long, so the game is heading for a draw."
    ),
    # The best move.
    "best.strongest": gettext_noop("%(move)s is the strongest move found."),
    "best.holds_draw": gettext_noop("%(move)s holds the draw."),
    "best.keeps_win": gettext_noop("%(move)s keeps the win."),
    "best.resists": gettext_noop("%(move)s does what it can in a lost position."),
    "best.wins_in": ngettext_noop(
        "%(move)s wins in %(count)s ply with best play.",
        "%(move)s wins in %(count)s plies with best play.",
    ),
    "best.loses_in": ngettext_noop(
        "%(move)s loses in %(count)s ply with best play.",
        "%(move)s loses in %(count)s plies with best play.",
    ),
    "best.kills.strongest": gettext_noop(
        "%(move)s kills the goat on %(point)s, and is the strongest move found."
    ),
    "best.kills.holds_draw": gettext_noop(
        "%(move)s kills the goat on %(point)s, and holds the draw."
    ),
    "best.kills.keeps_win": gettext_noop(
        "%(move)s kills the goat on %(point)s, and keeps the win."
    ),
    "best.kills.resists": gettext_noop(
        "%(move)s kills the goat on %(point)s, and does what it can in a lost position."
    ),
    "best.kills.wins_in": ngettext_noop(
        "%(move)s kills the goat on %(point)s, and wins in %(count)s ply with best play.",
        "%(move)s kills the goat on %(point)s, and wins in %(count)s plies with best play.",
    ),
    "best.kills.loses_in": ngettext_noop(
        "%(move)s kills the goat on %(point)s, and loses in %(count)s ply with best play.",
        "%(move)s kills the goat on %(point)s, and loses in %(count)s plies with best play.",
    ),
    "best.traps.strongest": gettext_noop(
        "%(move)s traps the tiger on %(point)s, and is the strongest move found."
    ),
    "best.traps.holds_draw": gettext_noop(
        "%(move)s traps the tiger on %(point)s, and holds the draw."
    ),
    "best.traps.keeps_win": gettext_noop(
        "%(move)s traps the tiger on %(point)s, and keeps the win."
    ),
    "best.traps.resists": gettext_noop(
        "%(move)s traps the tiger on %(point)s, and does what it can in a lost position."
    ),
    "best.traps.wins_in": ngettext_noop(
        "%(move)s traps the tiger on %(point)s, and wins in %(count)s ply with best play.",
        "%(move)s traps the tiger on %(point)s, and wins in %(count)s plies with best play.",
    ),
    "best.traps.loses_in": ngettext_noop(
        "%(move)s traps the tiger on %(point)s, and loses in %(count)s ply with best play.",
        "%(move)s traps the tiger on %(point)s, and loses in %(count)s plies with best play.",
    ),
    "best.threatens.strongest": gettext_noop(
        "%(move)s threatens the goat on %(point)s, and is the strongest move found."
    ),
    "best.threatens.holds_draw": gettext_noop(
        "%(move)s threatens the goat on %(point)s, and holds the draw."
    ),
    "best.threatens.keeps_win": gettext_noop(
        "%(move)s threatens the goat on %(point)s, and keeps the win."
    ),
    "best.threatens.resists": gettext_noop(
        "%(move)s threatens the goat on %(point)s, and does what it can in a lost position."
    ),
    "best.threatens.wins_in": ngettext_noop(
        "%(move)s threatens the goat on %(point)s, and wins in %(count)s ply with best play.",
        "%(move)s threatens the goat on %(point)s, and wins in %(count)s plies with best play.",
    ),
    "best.threatens.loses_in": ngettext_noop(
        "%(move)s threatens the goat on %(point)s, and loses in %(count)s ply with best play.",
        "%(move)s threatens the goat on %(point)s, and loses in %(count)s plies with best play.",
    ),
    "best.saves.strongest": gettext_noop(
        "%(move)s saves the goat on %(point)s, and is the strongest move found."
    ),
    "best.saves.holds_draw": gettext_noop(
        "%(move)s saves the goat on %(point)s, and holds the draw."
    ),
    "best.saves.keeps_win": gettext_noop(
        "%(move)s saves the goat on %(point)s, and keeps the win."
    ),
    "best.saves.resists": gettext_noop(
        "%(move)s saves the goat on %(point)s, and does what it can in a lost position."
    ),
    "best.saves.wins_in": ngettext_noop(
        "%(move)s saves the goat on %(point)s, and wins in %(count)s ply with best play.",
        "%(move)s saves the goat on %(point)s, and wins in %(count)s plies with best play.",
    ),
    "best.saves.loses_in": ngettext_noop(
        "%(move)s saves the goat on %(point)s, and loses in %(count)s ply with best play.",
        "%(move)s saves the goat on %(point)s, and loses in %(count)s plies with best play.",
    ),
    # A good move.
    "good.sound": gettext_noop("%(move)s is sound; %(best)s was best."),
    "good.holds_draw": gettext_noop("%(move)s holds the draw; %(best)s was best."),
    "good.keeps_win": gettext_noop("%(move)s keeps the win; %(best)s was best."),
    "good.resists": gettext_noop(
        "%(move)s does what it can in a lost position; %(best)s was best."
    ),
    "good.wins_in": ngettext_noop(
        "%(move)s wins in %(count)s ply with best play; %(best)s was best.",
        "%(move)s wins in %(count)s plies with best play; %(best)s was best.",
    ),
    "good.loses_in": ngettext_noop(
        "%(move)s loses in %(count)s ply with best play; %(best)s was best.",
        "%(move)s loses in %(count)s plies with best play; %(best)s was best.",
    ),
    "good.kills.sound": gettext_noop(
        "%(move)s kills the goat on %(point)s, and is sound; %(best)s was best."
    ),
    "good.kills.holds_draw": gettext_noop(
        "%(move)s kills the goat on %(point)s, and holds the draw; %(best)s was best."
    ),
    "good.kills.keeps_win": gettext_noop(
        "%(move)s kills the goat on %(point)s, and keeps the win; %(best)s was best."
    ),
    "good.kills.resists": gettext_noop(
        "%(move)s kills the goat on %(point)s, and does what it can in a lost position; "
        "%(best)s was best."
    ),
    "good.kills.wins_in": ngettext_noop(
        "%(move)s kills the goat on %(point)s, and wins in %(count)s ply with best play; "
        "%(best)s was best.",
        "%(move)s kills the goat on %(point)s, and wins in %(count)s plies with best play; "
        "%(best)s was best.",
    ),
    "good.kills.loses_in": ngettext_noop(
        "%(move)s kills the goat on %(point)s, and loses in %(count)s ply with best play; "
        "%(best)s was best.",
        "%(move)s kills the goat on %(point)s, and loses in %(count)s plies with best play; "
        "%(best)s was best.",
    ),
    "good.traps.sound": gettext_noop(
        "%(move)s traps the tiger on %(point)s, and is sound; %(best)s was best."
    ),
    "good.traps.holds_draw": gettext_noop(
        "%(move)s traps the tiger on %(point)s, and holds the draw; %(best)s was best."
    ),
    "good.traps.keeps_win": gettext_noop(
        "%(move)s traps the tiger on %(point)s, and keeps the win; %(best)s was best."
    ),
    "good.traps.resists": gettext_noop(
        "%(move)s traps the tiger on %(point)s, and does what it can in a lost position; "
        "%(best)s was best."
    ),
    "good.traps.wins_in": ngettext_noop(
        "%(move)s traps the tiger on %(point)s, and wins in %(count)s ply with best play; "
        "%(best)s was best.",
        "%(move)s traps the tiger on %(point)s, and wins in %(count)s plies with best play; "
        "%(best)s was best.",
    ),
    "good.traps.loses_in": ngettext_noop(
        "%(move)s traps the tiger on %(point)s, and loses in %(count)s ply with best play; "
        "%(best)s was best.",
        "%(move)s traps the tiger on %(point)s, and loses in %(count)s plies with best play; "
        "%(best)s was best.",
    ),
    "good.threatens.sound": gettext_noop(
        "%(move)s threatens the goat on %(point)s, and is sound; %(best)s was best."
    ),
    "good.threatens.holds_draw": gettext_noop(
        "%(move)s threatens the goat on %(point)s, and holds the draw; %(best)s was best."
    ),
    "good.threatens.keeps_win": gettext_noop(
        "%(move)s threatens the goat on %(point)s, and keeps the win; %(best)s was best."
    ),
    "good.threatens.resists": gettext_noop(
        "%(move)s threatens the goat on %(point)s, and does what it can in a lost position; "
        "%(best)s was best."
    ),
    "good.threatens.wins_in": ngettext_noop(
        "%(move)s threatens the goat on %(point)s, and wins in %(count)s ply with best play; "
        "%(best)s was best.",
        "%(move)s threatens the goat on %(point)s, and wins in %(count)s plies with best play; "
        "%(best)s was best.",
    ),
    "good.threatens.loses_in": ngettext_noop(
        "%(move)s threatens the goat on %(point)s, and loses in %(count)s ply with best play; "
        "%(best)s was best.",
        "%(move)s threatens the goat on %(point)s, and loses in %(count)s plies with best play; "
        "%(best)s was best.",
    ),
    "good.saves.sound": gettext_noop(
        "%(move)s saves the goat on %(point)s, and is sound; %(best)s was best."
    ),
    "good.saves.holds_draw": gettext_noop(
        "%(move)s saves the goat on %(point)s, and holds the draw; %(best)s was best."
    ),
    "good.saves.keeps_win": gettext_noop(
        "%(move)s saves the goat on %(point)s, and keeps the win; %(best)s was best."
    ),
    "good.saves.resists": gettext_noop(
        "%(move)s saves the goat on %(point)s, and does what it can in a lost position; "
        "%(best)s was best."
    ),
    "good.saves.wins_in": ngettext_noop(
        "%(move)s saves the goat on %(point)s, and wins in %(count)s ply with best play; "
        "%(best)s was best.",
        "%(move)s saves the goat on %(point)s, and wins in %(count)s plies with best play; "
        "%(best)s was best.",
    ),
    "good.saves.loses_in": ngettext_noop(
        "%(move)s saves the goat on %(point)s, and loses in %(count)s ply with best play; "
        "%(best)s was best.",
        "%(move)s saves the goat on %(point)s, and loses in %(count)s plies with best play; "
        "%(best)s was best.",
    ),
    # A fault with no plain cause.
    "fault.win_to_draw": gettext_noop("%(move)s turns a win into a draw; %(best)s was best."),
    "fault.win_to_loss": gettext_noop("%(move)s turns a win into a loss; %(best)s was best."),
    "fault.draw_to_loss": gettext_noop("%(move)s turns a draw into a loss; %(best)s was best."),
    "fault.loses_by_force": gettext_noop("%(move)s loses by force; %(best)s was best."),
    "fault.win_slips": gettext_noop("%(move)s lets a forced win slip; %(best)s was best."),
    "fault.win_longer": ngettext_noop(
        "%(move)s makes the win %(count)s ply longer; %(best)s was best.",
        "%(move)s makes the win %(count)s plies longer; %(best)s was best.",
    ),
    "fault.loses_sooner": ngettext_noop(
        "%(move)s loses %(count)s ply sooner; %(best)s was best.",
        "%(move)s loses %(count)s plies sooner; %(best)s was best.",
    ),
    "fault.win_harder": gettext_noop("%(move)s makes the win harder; %(best)s was best."),
    "fault.draw_harder": gettext_noop("%(move)s makes the draw harder to hold; %(best)s was best."),
    "fault.goats_chances_worse": gettext_noop(
        "%(move)s worsens the goats' chances; %(best)s was best."
    ),
    "fault.tigers_win_easier": gettext_noop(
        "%(move)s makes the tigers' win easier; %(best)s was best."
    ),
    "fault.tigers_chances_worse": gettext_noop(
        "%(move)s worsens the tigers' chances; %(best)s was best."
    ),
    "fault.goats_win_easier": gettext_noop(
        "%(move)s makes the goats' win easier; %(best)s was best."
    ),
    # A fault of the goats.
    "fault.misses_trap.win_to_draw": gettext_noop(
        "%(move)s misses the chance to trap every tiger, and turns a win into a draw; %(best)s "
        "was best."
    ),
    "fault.misses_trap.win_to_loss": gettext_noop(
        "%(move)s misses the chance to trap every tiger, and turns a win into a loss; %(best)s "
        "was best."
    ),
    "fault.misses_trap.draw_to_loss": gettext_noop(
        "%(move)s misses the chance to trap every tiger, and turns a draw into a loss; %(best)s "
        "was best."
    ),
    "fault.misses_trap.loses_by_force": gettext_noop(
        "%(move)s misses the chance to trap every tiger, and loses by force; %(best)s was best."
    ),
    "fault.misses_trap.win_slips": gettext_noop(
        "%(move)s misses the chance to trap every tiger, and lets a forced win slip; %(best)s "
        "was best."
    ),
    "fault.misses_trap.win_longer": ngettext_noop(
        "%(move)s misses the chance to trap every tiger, and makes the win %(count)s ply "
        "longer; %(best)s was best.",
        "%(move)s misses the chance to trap every tiger, and makes the win %(count)s plies "
        "longer; %(best)s was best.",
    ),
    "fault.misses_trap.loses_sooner": ngettext_noop(
        "%(move)s misses the chance to trap every tiger, and loses %(count)s ply sooner; "
        "%(best)s was best.",
        "%(move)s misses the chance to trap every tiger, and loses %(count)s plies sooner; "
        "%(best)s was best.",
    ),
    "fault.misses_trap.win_harder": gettext_noop(
        "%(move)s misses the chance to trap every tiger, and makes the win harder; %(best)s was "
        "best."
    ),
    "fault.misses_trap.draw_harder": gettext_noop(
        "%(move)s misses the chance to trap every tiger, and makes the draw harder to hold; "
        "%(best)s was best."
    ),
    "fault.misses_trap.goats_chances_worse": gettext_noop(
        "%(move)s misses the chance to trap every tiger, and worsens the goats' chances; "
        "%(best)s was best."
    ),
    "fault.misses_trap.tigers_win_easier": gettext_noop(
        "%(move)s misses the chance to trap every tiger, and makes the tigers' win easier; "
        "%(best)s was best."
    ),
    "fault.exposes_goat.win_to_draw": gettext_noop(
        "%(move)s leaves the goat on %(point)s open to %(kill)s, and turns a win into a draw; "
        "%(best)s was best."
    ),
    "fault.exposes_goat.win_to_loss": gettext_noop(
        "%(move)s leaves the goat on %(point)s open to %(kill)s, and turns a win into a loss; "
        "%(best)s was best."
    ),
    "fault.exposes_goat.draw_to_loss": gettext_noop(
        "%(move)s leaves the goat on %(point)s open to %(kill)s, and turns a draw into a loss; "
        "%(best)s was best."
    ),
    "fault.exposes_goat.loses_by_force": gettext_noop(
        "%(move)s leaves the goat on %(point)s open to %(kill)s, and loses by force; %(best)s "
        "was best."
    ),
    "fault.exposes_goat.win_slips": gettext_noop(
        "%(move)s leaves the goat on %(point)s open to %(kill)s, and lets a forced win slip; "
        "%(best)s was best."
    ),
    "fault.exposes_goat.win_longer": ngettext_noop(
        "%(move)s leaves the goat on %(point)s open to %(kill)s, and makes the win %(count)s "
        "ply longer; %(best)s was best.",
        "%(move)s leaves the goat on %(point)s open to %(kill)s, and makes the win %(count)s "
        "plies longer; %(best)s was best.",
    ),
    "fault.exposes_goat.loses_sooner": ngettext_noop(
        "%(move)s leaves the goat on %(point)s open to %(kill)s, and loses %(count)s ply "
        "sooner; %(best)s was best.",
        "%(move)s leaves the goat on %(point)s open to %(kill)s, and loses %(count)s plies "
        "sooner; %(best)s was best.",
    ),
    "fault.exposes_goat.win_harder": gettext_noop(
        "%(move)s leaves the goat on %(point)s open to %(kill)s, and makes the win harder; "
        "%(best)s was best."
    ),
    "fault.exposes_goat.draw_harder": gettext_noop(
        "%(move)s leaves the goat on %(point)s open to %(kill)s, and makes the draw harder to "
        "hold; %(best)s was best."
    ),
    "fault.exposes_goat.goats_chances_worse": gettext_noop(
        "%(move)s leaves the goat on %(point)s open to %(kill)s, and worsens the goats' "
        "chances; %(best)s was best."
    ),
    "fault.exposes_goat.tigers_win_easier": gettext_noop(
        "%(move)s leaves the goat on %(point)s open to %(kill)s, and makes the tigers' win "
        "easier; %(best)s was best."
    ),
    "fault.loses_goat.win_to_draw": gettext_noop(
        "%(move)s loses a goat to %(kill)s after %(line)s, and turns a win into a draw; "
        "%(best)s was best."
    ),
    "fault.loses_goat.win_to_loss": gettext_noop(
        "%(move)s loses a goat to %(kill)s after %(line)s, and turns a win into a loss; "
        "%(best)s was best."
    ),
    "fault.loses_goat.draw_to_loss": gettext_noop(
        "%(move)s loses a goat to %(kill)s after %(line)s, and turns a draw into a loss; "
        "%(best)s was best."
    ),
    "fault.loses_goat.loses_by_force": gettext_noop(
        "%(move)s loses a goat to %(kill)s after %(line)s, and loses by force; %(best)s was best."
    ),
    "fault.loses_goat.win_slips": gettext_noop(
        "%(move)s loses a goat to %(kill)s after %(line)s, and lets a forced win slip; %(best)s "
        "was best."
    ),
    "fault.loses_goat.win_longer": ngettext_noop(
        "%(move)s loses a goat to %(kill)s after %(line)s, and makes the win %(count)s ply "
        "longer; %(best)s was best.",
        "%(move)s loses a goat to %(kill)s after %(line)s, and makes the win %(count)s plies "
        "longer; %(best)s was best.",
    ),
    "fault.loses_goat.loses_sooner": ngettext_noop(
        "%(move)s loses a goat to %(kill)s after %(line)s, and loses %(count)s ply sooner; "
        "%(best)s was best.",
        "%(move)s loses a goat to %(kill)s after %(line)s, and loses %(count)s plies sooner; "
        "%(best)s was best.",
    ),
    "fault.loses_goat.win_harder": gettext_noop(
        "%(move)s loses a goat to %(kill)s after %(line)s, and makes the win harder; %(best)s "
        "was best."
    ),
    "fault.loses_goat.draw_harder": gettext_noop(
        "%(move)s loses a goat to %(kill)s after %(line)s, and makes the draw harder to hold; "
        "%(best)s was best."
    ),
    "fault.loses_goat.goats_chances_worse": gettext_noop(
        "%(move)s loses a goat to %(kill)s after %(line)s, and worsens the goats' chances; "
        "%(best)s was best."
    ),
    "fault.loses_goat.tigers_win_easier": gettext_noop(
        "%(move)s loses a goat to %(kill)s after %(line)s, and makes the tigers' win easier; "
        "%(best)s was best."
    ),
    "fault.frees_tiger.win_to_draw": gettext_noop(
        "%(move)s frees the tiger on %(point)s, and turns a win into a draw; %(best)s was best."
    ),
    "fault.frees_tiger.win_to_loss": gettext_noop(
        "%(move)s frees the tiger on %(point)s, and turns a win into a loss; %(best)s was best."
    ),
    "fault.frees_tiger.draw_to_loss": gettext_noop(
        "%(move)s frees the tiger on %(point)s, and turns a draw into a loss; %(best)s was best."
    ),
    "fault.frees_tiger.loses_by_force": gettext_noop(
        "%(move)s frees the tiger on %(point)s, and loses by force; %(best)s was best."
    ),
    "fault.frees_tiger.win_slips": gettext_noop(
        "%(move)s frees the tiger on %(point)s, and lets a forced win slip; %(best)s was best."
    ),
    "fault.frees_tiger.win_longer": ngettext_noop(
        "%(move)s frees the tiger on %(point)s, and makes the win %(count)s ply longer; "
        "%(best)s was best.",
        "%(move)s frees the tiger on %(point)s, and makes the win %(count)s plies longer; "
        "%(best)s was best.",
    ),
    "fault.frees_tiger.loses_sooner": ngettext_noop(
        "%(move)s frees the tiger on %(point)s, and loses %(count)s ply sooner; %(best)s was best.",
        "%(move)s frees the tiger on %(point)s, and loses %(count)s plies sooner; %(best)s was "
        "best.",
    ),
    "fault.frees_tiger.win_harder": gettext_noop(
        "%(move)s frees the tiger on %(point)s, and makes the win harder; %(best)s was best."
    ),
    "fault.frees_tiger.draw_harder": gettext_noop(
        "%(move)s frees the tiger on %(point)s, and makes the draw harder to hold; %(best)s was "
        "best."
    ),
    "fault.frees_tiger.goats_chances_worse": gettext_noop(
        "%(move)s frees the tiger on %(point)s, and worsens the goats' chances; %(best)s was best."
    ),
    "fault.frees_tiger.tigers_win_easier": gettext_noop(
        "%(move)s frees the tiger on %(point)s, and makes the tigers' win easier; %(best)s was "
        "best."
    ),
    # A fault of the tigers.
    "fault.spares_goat.win_to_draw": gettext_noop(
        "%(move)s spares the goat on %(point)s, and turns a win into a draw; %(best)s was best."
    ),
    "fault.spares_goat.win_to_loss": gettext_noop(
        "%(move)s spares the goat on %(point)s, and turns a win into a loss; %(best)s was best."
    ),
    "fault.spares_goat.draw_to_loss": gettext_noop(
        "%(move)s spares the goat on %(point)s, and turns a draw into a loss; %(best)s was best."
    ),
    "fault.spares_goat.loses_by_force": gettext_noop(
        "%(move)s spares the goat on %(point)s, and loses by force; %(best)s was best."
    ),
    "fault.spares_goat.win_slips": gettext_noop(
        "%(move)s spares the goat on %(point)s, and lets a forced win slip; %(best)s was best."
    ),
    "fault.spares_goat.win_longer": ngettext_noop(
        "%(move)s spares the goat on %(point)s, and makes the win %(count)s ply longer; "
        "%(best)s was best.",
        "%(move)s spares the goat on %(point)s, and makes the win %(count)s plies longer; "
        "%(best)s was best.",
    ),
    "fault.spares_goat.loses_sooner": ngettext_noop(
        "%(move)s spares the goat on %(point)s, and loses %(count)s ply sooner; %(best)s was best.",
        "%(move)s spares the goat on %(point)s, and loses %(count)s plies sooner; %(best)s was "
        "best.",
    ),
    "fault.spares_goat.win_harder": gettext_noop(
        "%(move)s spares the goat on %(point)s, and makes the win harder; %(best)s was best."
    ),
    "fault.spares_goat.draw_harder": gettext_noop(
        "%(move)s spares the goat on %(point)s, and makes the draw harder to hold; %(best)s was "
        "best."
    ),
    "fault.spares_goat.tigers_chances_worse": gettext_noop(
        "%(move)s spares the goat on %(point)s, and worsens the tigers' chances; %(best)s was best."
    ),
    "fault.spares_goat.goats_win_easier": gettext_noop(
        "%(move)s spares the goat on %(point)s, and makes the goats' win easier; %(best)s was best."
    ),
    "fault.allows_trap.win_to_draw": gettext_noop(
        "%(move)s lets the tiger on %(point)s be trapped after %(line)s, and turns a win into a "
        "draw; %(best)s was best."
    ),
    "fault.allows_trap.win_to_loss": gettext_noop(
        "%(move)s lets the tiger on %(point)s be trapped after %(line)s, and turns a win into a "
        "loss; %(best)s was best."
    ),
    "fault.allows_trap.draw_to_loss": gettext_noop(
        "%(move)s lets the tiger on %(point)s be trapped after %(line)s, and turns a draw into "
        "a loss; %(best)s was best."
    ),
    "fault.allows_trap.loses_by_force": gettext_noop(
        "%(move)s lets the tiger on %(point)s be trapped after %(line)s, and loses by force; "
        "%(best)s was best."
    ),
    "fault.allows_trap.win_slips": gettext_noop(
        "%(move)s lets the tiger on %(point)s be trapped after %(line)s, and lets a forced win "
        "slip; %(best)s was best."
    ),
    "fault.allows_trap.win_longer": ngettext_noop(
        "%(move)s lets the tiger on %(point)s be trapped after %(line)s, and makes the win "
        "%(count)s ply longer; %(best)s was best.",
        "%(move)s lets the tiger on %(point)s be trapped after %(line)s, and makes the win "
        "%(count)s plies longer; %(best)s was best.",
    ),
    "fault.allows_trap.loses_sooner": ngettext_noop(
        "%(move)s lets the tiger on %(point)s be trapped after %(line)s, and loses %(count)s "
        "ply sooner; %(best)s was best.",
        "%(move)s lets the tiger on %(point)s be trapped after %(line)s, and loses %(count)s "
        "plies sooner; %(best)s was best.",
    ),
    "fault.allows_trap.win_harder": gettext_noop(
        "%(move)s lets the tiger on %(point)s be trapped after %(line)s, and makes the win "
        "harder; %(best)s was best."
    ),
    "fault.allows_trap.draw_harder": gettext_noop(
        "%(move)s lets the tiger on %(point)s be trapped after %(line)s, and makes the draw "
        "harder to hold; %(best)s was best."
    ),
    "fault.allows_trap.tigers_chances_worse": gettext_noop(
        "%(move)s lets the tiger on %(point)s be trapped after %(line)s, and worsens the "
        "tigers' chances; %(best)s was best."
    ),
    "fault.allows_trap.goats_win_easier": gettext_noop(
        "%(move)s lets the tiger on %(point)s be trapped after %(line)s, and makes the goats' "
        "win easier; %(best)s was best."
    ),
    "fault.misses_kill.win_to_draw": gettext_noop(
        "%(move)s misses a way to kill a goat, and turns a win into a draw; %(best)s was best."
    ),
    "fault.misses_kill.win_to_loss": gettext_noop(
        "%(move)s misses a way to kill a goat, and turns a win into a loss; %(best)s was best."
    ),
    "fault.misses_kill.draw_to_loss": gettext_noop(
        "%(move)s misses a way to kill a goat, and turns a draw into a loss; %(best)s was best."
    ),
    "fault.misses_kill.loses_by_force": gettext_noop(
        "%(move)s misses a way to kill a goat, and loses by force; %(best)s was best."
    ),
    "fault.misses_kill.win_slips": gettext_noop(
        "%(move)s misses a way to kill a goat, and lets a forced win slip; %(best)s was best."
    ),
    "fault.misses_kill.win_longer": ngettext_noop(
        "%(move)s misses a way to kill a goat, and makes the win %(count)s ply longer; %(best)s "
        "was best.",
        "%(move)s misses a way to kill a goat, and makes the win %(count)s plies longer; "
        "%(best)s was best.",
    ),
    "fault.misses_kill.loses_sooner": ngettext_noop(
        "%(move)s misses a way to kill a goat, and loses %(count)s ply sooner; %(best)s was best.",
        "%(move)s misses a way to kill a goat, and loses %(count)s plies sooner; %(best)s was "
        "best.",
    ),
    "fault.misses_kill.win_harder": gettext_noop(
        "%(move)s misses a way to kill a goat, and makes the win harder; %(best)s was best."
    ),
    "fault.misses_kill.draw_harder": gettext_noop(
        "%(move)s misses a way to kill a goat, and makes the draw harder to hold; %(best)s was "
        "best."
    ),
    "fault.misses_kill.tigers_chances_worse": gettext_noop(
        "%(move)s misses a way to kill a goat, and worsens the tigers' chances; %(best)s was best."
    ),
    "fault.misses_kill.goats_win_easier": gettext_noop(
        "%(move)s misses a way to kill a goat, and makes the goats' win easier; %(best)s was best."
    ),
    "fault.misses_another_kill.win_to_draw": gettext_noop(
        "%(move)s misses a way to kill another goat, and turns a win into a draw; %(best)s was "
        "best."
    ),
    "fault.misses_another_kill.win_to_loss": gettext_noop(
        "%(move)s misses a way to kill another goat, and turns a win into a loss; %(best)s was "
        "best."
    ),
    "fault.misses_another_kill.draw_to_loss": gettext_noop(
        "%(move)s misses a way to kill another goat, and turns a draw into a loss; %(best)s was "
        "best."
    ),
    "fault.misses_another_kill.loses_by_force": gettext_noop(
        "%(move)s misses a way to kill another goat, and loses by force; %(best)s was best."
    ),
    "fault.misses_another_kill.win_slips": gettext_noop(
        "%(move)s misses a way to kill another goat, and lets a forced win slip; %(best)s was best."
    ),
    "fault.misses_another_kill.win_longer": ngettext_noop(
        "%(move)s misses a way to kill another goat, and makes the win %(count)s ply longer; "
        "%(best)s was best.",
        "%(move)s misses a way to kill another goat, and makes the win %(count)s plies longer; "
        "%(best)s was best.",
    ),
    "fault.misses_another_kill.loses_sooner": ngettext_noop(
        "%(move)s misses a way to kill another goat, and loses %(count)s ply sooner; %(best)s "
        "was best.",
        "%(move)s misses a way to kill another goat, and loses %(count)s plies sooner; %(best)s "
        "was best.",
    ),
    "fault.misses_another_kill.win_harder": gettext_noop(
        "%(move)s misses a way to kill another goat, and makes the win harder; %(best)s was best."
    ),
    "fault.misses_another_kill.draw_harder": gettext_noop(
        "%(move)s misses a way to kill another goat, and makes the draw harder to hold; "
        "%(best)s was best."
    ),
    "fault.misses_another_kill.tigers_chances_worse": gettext_noop(
        "%(move)s misses a way to kill another goat, and worsens the tigers' chances; %(best)s "
        "was best."
    ),
    "fault.misses_another_kill.goats_win_easier": gettext_noop(
        "%(move)s misses a way to kill another goat, and makes the goats' win easier; %(best)s "
        "was best."
    ),
}
