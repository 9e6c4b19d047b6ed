from typing import Any

from django.contrib import admin

from engine.fair_play.evidence import FLAG_AT, LADDER, weigh
from rooms.community.fair_play.models import Record
from rooms.community.fair_play.records import checked_games, played_in
from rooms.community.moderation.cases import CaseAdmin


@admin.register(Record)
class RecordAdmin(CaseAdmin):
    list_display = ("user", "verdict", "score", "games", "decisions", "errors", "expected")
    list_select_related = ("user",)
    ordering = ("-odds",)
    change_form_template = "admin/fair_play/record.html"

    @admin.display(description="State")
    def verdict(self, record: Record) -> str:
        return "Marked" if record.user.is_cheat else "Flagged" if record.is_flagged else ""

    @admin.display(ordering="odds")
    def score(self, record: Record) -> str:
        return f"{record.odds:.1f}"

    @admin.display(description="Errors expected")
    def expected(self, record: Record) -> str:
        return f"{record.expected_errors:.1f}"

    def case(self, record: Record) -> dict[str, Any]:
        checked = list(checked_games(record.user))
        played = played_in(record.user, checked)
        return {
            "evidence": weigh(played),
            "flag_at": FLAG_AT,
            "levels": len(LADDER),
            "searched": sum(not each.exact for game in played for each in game.decisions),
            "games": [
                (each.game, theirs, weigh([theirs]))
                for each, theirs in zip(checked, played, strict=True)
            ],
        }
