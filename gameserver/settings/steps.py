"""How the upper layers take part in the work of those below. Each list runs in its order."""

# `rule(game, asker)` raises a problem to refuse a new game. Its users are locked.
ADMISSION_RULES = [
    "rooms.play.games.starting.require_open_accounts",
    "rooms.matchmaking.house.require_house_open",
    "rooms.matchmaking.blocks.services.refuse_blocked_players",
    "rooms.play.games.starting.refuse_second_live_game",
    "rooms.play.games.starting.require_caps_kept",
    "rooms.competition.ratings.eligibility.require_rated_game",
]

# `step(game, now)`, in the transaction that starts it, before it is stored.
START_STEPS = [
    "rooms.matchmaking.seeks.ending.cancel_live_seeks",
    "rooms.competition.ratings.services.open_ratings",
]

# `step(user_id, now)`, for each person in a live game, once its start is committed. These need
# locks that come before a user's, and until they have run the admission rules refuse.
WITHDRAWAL_STEPS = [
    "rooms.play.games.offers.withdraw_live_rematches",
    "rooms.matchmaking.lobby.upkeep.leave_live_rooms",
]

# `step(game, now)`, in the transaction that ends it. Its result is stored, its last events not yet.
FINISH_STEPS = [
    "rooms.matchmaking.lobby.upkeep.close_the_games_room",
    "rooms.competition.campaign.services.count_result",
    "rooms.competition.ratings.services.rate_result",
]

# Each is a `rooms.play.games.game_finished.Consumer`, which acts once, after the commit.
GAME_FINISHED_CONSUMERS = [
    "rooms.tournaments.results.COUNT_GAME",
    "rooms.community.fair_play.checks.CHECK_GAME",
]

# `source(games)` gives further tags for their records, by the game's id.
RECORD_TAG_SOURCES = ["rooms.tournaments.exports.record_tags"]

# `step(game, side, now)`, as a game is about to end because that side aborts or abandons it.
DESERTION_STEPS = ["rooms.community.fair_play.desertions.note_desertion"]

# `rule(seek, now)` raises a problem to refuse a new seek.
SEEK_RULES = ["rooms.community.fair_play.desertions.refuse_deserters_seek"]

# `step(visits, now)`, for the users who have a socket or a long poll open.
VISIT_STEPS = [
    "rooms.play.sightings.log.note_visits",
    "rooms.play.games.visits.welcome_back",
    "rooms.matchmaking.lobby.upkeep.keep_rooms_open",
    "rooms.matchmaking.lobby.presence.renew_seats",
    "rooms.matchmaking.seeks.upkeep.keep_visitors_seeks",
]

# `step(block)`, in the transaction that stores it, with both users locked.
BLOCK_STEPS = [
    "rooms.community.people.follows.end_follows_between_blocked",
    "rooms.matchmaking.challenges.ending.cancel_between_blocked",
]

# `rule(user, other)` raises a problem to refuse a challenge. Both users are locked.
CHALLENGE_RULES = [
    "rooms.matchmaking.blocks.services.refuse_if_kept_apart",
    "rooms.community.people.privacy.refuse_unwanted_challenge",
]

# `step(user)`, under the user's lock, ends whatever access the old password gave.
PASSWORD_STEPS = ["gameserver.oauth.authorizations.withdraw"]

# `step(user, now)`, outside a transaction, when an account is suspended or about to be deleted.
# What could start a game comes before the games.
ACCOUNT_CLOSING_STEPS = [
    "rooms.matchmaking.seeks.ending.cancel_all_seeks",
    "rooms.matchmaking.challenges.ending.cancel_all_challenges",
    "rooms.matchmaking.lobby.upkeep.leave_open_rooms",
    "rooms.tournaments.accounts.leave_tournaments",
    "rooms.play.games.accounts.abandon_games",
    "rooms.study.explorer.indexing.pass_over_a_bots_games",
    "rooms.competition.ratings.accounts.unlist",
    "rooms.integrations.webhooks.accounts.switch_off_webhooks",
]

# `step(user, until, reason, now)`, under the user's lock. A time that has passed lifts it.
SUSPENSION_STEPS = ["gameserver.accounts.closing.suspend_until"]

# `step(user, now)`, outside a transaction, for one who has been marked as a cheat. Each may run
# twice. What could start a game comes before the games, and those before the refunds.
CHEAT_STEPS = [
    "rooms.matchmaking.seeks.ending.cancel_all_seeks",
    "rooms.matchmaking.challenges.ending.cancel_all_challenges",
    "rooms.matchmaking.lobby.upkeep.leave_open_rooms",
    "rooms.community.moderation.cheats.remove_from_tournaments",
    "rooms.community.moderation.cheats.end_rated_games",
    "rooms.competition.ratings.refunds.refund_opponents",
]

# `section(user)` gives a dict, which joins the user's data export.
ACCOUNT_EXPORT_SECTIONS = [
    "gameserver.oauth.authorizations.export_apps",
    "rooms.play.rulesets.views.export_rulesets",
    "rooms.competition.campaign.views.export_progress",
    "rooms.competition.ratings.accounts.export_ratings",
    "rooms.matchmaking.blocks.views.export_blocks",
    "rooms.matchmaking.challenges.views.export_challenges",
    "rooms.matchmaking.seeks.views.export_seeks",
    "rooms.study.puzzles.views.export_puzzles",
    "rooms.community.chat.views.export_messages",
    "rooms.community.people.views.export_people",
    "rooms.community.fair_play.desertions.export_desertions",
    "rooms.community.moderation.views.export_moderation",
    "rooms.integrations.push.views.export_subscriptions",
    "rooms.tournaments.accounts.export_tournaments",
    "rooms.integrations.webhooks.accounts.export_webhooks",
]

# The serializer of each type of personal event.
INBOX_EVENTS = {
    "game_started": "rooms.play.games.serializers.MyGameStartedEventSerializer",
    "your_turn": "rooms.play.games.serializers.YourTurnEventSerializer",
    "game_ended": "rooms.play.games.serializers.MyGameEndedEventSerializer",
    "offer": "rooms.play.games.serializers.MyOfferEventSerializer",
    "message": "rooms.community.chat.serializers.MyMessageEventSerializer",
    "opponent_waiting": "rooms.matchmaking.lobby.serializers.OpponentWaitingEventSerializer",
    "challenge": "rooms.matchmaking.challenges.serializers.ChallengeEventSerializer",
    "moderation": "rooms.community.moderation.serializers.ModerationEventSerializer",
    "rating_refund": "rooms.competition.ratings.serializers.RefundEventSerializer",
    "tournament": "rooms.tournaments.serializers.MyTournamentEventSerializer",
}
