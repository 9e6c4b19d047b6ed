"""Examples for the schema's components. Games and events are written by the real code."""

from datetime import UTC, datetime
from typing import Any

from engine import AADU_PULI, GOAT
from gameserver.accounts.models import User
from rooms.core.times import iso
from rooms.matchmaking.lobby.models import Room
from rooms.matchmaking.lobby.serializers import RoomSerializer
from rooms.play.games.models import Game, Kind, Move
from rooms.play.games.serializers import MoveSerializer
from rooms.play.games.snapshots import event_state, present_event, snapshot

_START = "T3T/5/5/5/T3T g 20 0"
_CLOCK = {"initial_seconds": 300, "increment_seconds": 3}
_PASSWORD = "a long walk to the well"
_APP = {"name": "Pocket Tigers", "redirect_uris": ["https://app.example.org/callback"]}

REQUESTS: dict[str, dict[str, Any]] = {
    "AnalysisInput": {"ruleset": "bagh-chal", "position": "T3T/5/2G2/5/T3T t 19 0"},
    "AnnouncementInput": {"text": "Tea after this round."},
    "AppChangeInput": _APP,
    "AppInput": _APP,
    "AttemptInput": {"moves": ["c3"]},
    "CorrectionInput": {"result": "draw"},
    "CredentialsInput": {"username": "player1", "password": _PASSWORD},
    "DeclineInput": {"reason": "later"},
    "DeletionInput": {"password": _PASSWORD},
    "EmailChangeInput": {"email": "player1@example.org", "password": _PASSWORD},
    "EntryInput": {"entry_code": "mango"},
    "EmailTokenInput": {"token": "the token in the mail's link"},
    "ImportInput": {"text": "1. G33 B1122 2. G32 Bx2242"},
    "JoinInput": {"side": "tiger"},
    "MessageInput": {"preset": "good_game"},
    "MoveInput": {"move": "c3", "revision": 0},
    "NewChallengeInput": {"username": "player2", "clock": _CLOCK, "rated": True},
    "NewGameInput": {"opponent": "ai", "ai_level": 3, "side": "goat"},
    "NewRoomInput": {"name": "Evening game", "side": "goat", "clock": _CLOCK},
    "NewRulesetInput": AADU_PULI.to_data() | {"name": "Eight kills", "kills_to_win": 8},
    "NewSeekInput": {"clock": _CLOCK, "rated": True},
    "NewTournamentInput": {"name": "Club evening", "format": "swiss", "clock": _CLOCK, "rounds": 4},
    "NewWebhookInput": {"url": "https://app.example.org/hooks", "events": ["your_turn"]},
    "ObxInput": {"obx": "TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0 mC3 #g1"},
    "OfferInput": {"action": "offer"},
    "PasswordChangeInput": {"current_password": _PASSWORD, "new_password": "five goats in a row"},
    "PatchedImportChangeInput": {"private": False},
    "PatchedPrivacyInput": {"challenges": "following", "appear_online": False},
    "PatchedProfileInput": {"display_name": "सीता", "language": "ne"},
    "PatchedTournamentChangeInput": {"rounds": 5},
    "PatchedWebhookChangeInput": {"active": True},
    "PersonalTokenInput": {"name": "my bot", "scopes": ["read", "play"]},
    "PlayOnInput": {"ply": 2, "side": "goat", "ai_level": 5},
    "PushSubscriptionInput": {
        "endpoint": "https://push.example.org/send/7kq2m9x4",
        "keys": {
            "p256dh": "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6S"
            "RpkNtoIAiw4",
            "auth": "BTBZMqHH6r4Tts7J_aSIgg",
        },
    },
    "RegistrationInput": {"username": "player1", "password": _PASSWORD},
    "ReportInput": {"username": "player2", "reason": "abuse", "text": "See our chat."},
    "ResetInput": {"token": "the token in the mail's link", "new_password": _PASSWORD},
    "ResetRequestInput": {"email": "player1@example.org"},
}


def answers() -> dict[str, dict[str, Any]]:
    now = datetime(2030, 1, 1, 12, tzinfo=UTC)
    user = User(id="7kq2m9x4c8v1b5n3z6hd", username="player1")
    game = Game(
        id="g4t8w2r6p0d3f7j1s5xc",
        kind=Kind.AI,
        ruleset="bagh-bakri",
        created_at=now,
        goat_user=user,
        ai_side="tiger",
        ai_level=3,
        start_position=_START,
        position="T3T/5/2G2/5/T3T g 19 0",
        move_text="c3",
        ply=1,
        revision=1,
        last_event_id=2,
    )
    move = Move(game=game, ply=1, side="goat", move="c3", position=game.position, played_at=now)
    played = {"at": iso(now), "side": "goat", "move": "c3", "killed": None, **event_state(game)}
    room = Room(id="r9b3h7l1q5w8z2c6k0mv", ruleset="bagh-bakri", creator=user, created_at=now)
    room.seat(GOAT, user, now)
    return {
        "Game": snapshot(game),
        "Move": MoveSerializer(move).data,
        "MoveEvent": present_event(game, 2, "move", played),
        "Room": RoomSerializer(room).data,
        "Problem": {
            "type": "about:blank",
            "title": "Conflict",
            "status": 409,
            "code": "not_your_turn",
            "detail": "It is the other side's turn. Wait for their move.",
            "message": "It is the other side's turn. Wait for their move.",
        },
    }
