"""What runs beside the requests: in the game worker or, embedded, in the web process."""

# For each thread, its sweeps and the seconds between their runs. A sweep takes the time.
SWEEPS: dict[str, dict[str, float]] = {
    # Apart, so that no chore delays a flag.
    "deadlines": {
        "rooms.play.games.sweeps.enforce_deadlines": 0.25,
        "rooms.integrations.webhooks.sending.deliver_webhooks": 0.25,
    },
    # Apart, since a large round takes seconds to start, and as long to count.
    "tournaments": {
        "rooms.play.games.game_finished.deliver_finished_games": 1,
        "rooms.tournaments.sweeps.advance_tournaments": 1,
    },
    # Apart, since it may have years of games to catch up on.
    "explorer": {"rooms.study.explorer.indexing.index_games": 1},
    # Apart, since after an upgrade every stored game is waiting.
    "housekeeping": {
        "rooms.play.games.packing.pack_finished_games": 1,
        "rooms.play.inbox.tidying.forget_old_events": 5,
        "rooms.play.clocks.outages.forget_old_outages": 3600,
        "rooms.matchmaking.lobby.upkeep.forget_unused_rooms": 10,
    },
    "chores": {
        "gameserver.accounts.mailing.start_sending": 1,
        "gameserver.accounts.closing.lift_suspensions": 10,
        "gameserver.accounts.guests.delete_unused_guests": 10,
        "gameserver.accounts.closing.finish_deletions": 30,
        "gameserver.accounts.tokens.forget_expired_tokens_and_sessions": 600,
        "gameserver.oauth.authorizations.forget_expired_grants": 3600,
        "rooms.core.retries.receipts.forget_old_receipts": 60,
        "rooms.play.ai.workers.forget_silent_workers": 3600,
        "rooms.play.games.ai_replies.resend_lost_ai_jobs": 1,
        "rooms.play.games.sweeps.give_back_downtime": 1,
        "rooms.play.games.visits.notice_absences": 2,
        "rooms.play.sightings.log.forget_sightings": 2,
        "rooms.competition.ratings.ranks.demote_idle_ratings": 30,
        "rooms.matchmaking.challenges.ending.expire_and_forget_challenges": 2,
        "rooms.matchmaking.lobby.services.expire_idle_rooms": 5,
        "rooms.matchmaking.lobby.presence.notice_empty_seats": 2,
        "rooms.matchmaking.seeks.upkeep.expire_and_match_seeks": 1,
        "rooms.matchmaking.seeks.upkeep.forget_old_seeks": 10,
        "rooms.study.analyses.services.resend_lost_analyses": 2,
        "rooms.study.analyses.services.forget_old_analyses": 600,
        "rooms.study.reviews.services.resend_lost_reviews": 2,
        "rooms.study.puzzles.lessons.resend_lost_lessons": 2,
        "rooms.community.chat.sending.forget_old_messages": 10,
        "rooms.community.fair_play.checks.send_checks": 1,
        "rooms.community.fair_play.desertions.forget_desertions": 600,
        "rooms.community.moderation.cheats.finish_marks": 30,
        "rooms.community.moderation.reporting.forget_closed_reports": 3600,
        "rooms.integrations.obx.services.forget_obx_requests": 60,
        "rooms.integrations.push.sending.deliver_push_messages": 1,
        "rooms.integrations.webhooks.sending.forget_old_deliveries": 10,
    },
}

# The modules that hold the game worker's tasks, which store the AI service's answers.
CELERY_IMPORTS = [
    "rooms.play.ai.workers",
    "rooms.play.games.ai_replies",
    "rooms.study.analyses.services",
    "rooms.study.reviews.services",
    "rooms.study.puzzles.lessons",
    "rooms.community.fair_play.checks",
    "rooms.integrations.obx.services",
]
