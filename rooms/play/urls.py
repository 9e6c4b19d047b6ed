from rooms.core.api.routes import route, socket_route
from rooms.play.ai.views import AiLevelsView
from rooms.play.games import views as games
from rooms.play.games.commands import COMMANDS
from rooms.play.games.consumers import GameSocket
from rooms.play.inbox.views import InboxSocket, MyEventsView
from rooms.play.rulesets.views import MyRulesetsView, MyRulesetView, RulesetsView, RulesetView

api_routes = [
    route("games/{game_id}/moves", games.MovesView),
    route("games/{game_id}/events", games.EventsView),
    route("games/{game_id}", games.GameView),
    *(route(f"games/{{game_id}}/{name}", games.command_view(c)) for name, c in COMMANDS.items()),
    route("me/events", MyEventsView),
    route("ai-levels", AiLevelsView),
    route("rulesets", RulesetsView),
    route("rulesets/{ruleset_id}", RulesetView),
    route("me/rulesets", MyRulesetsView),
    route("me/rulesets/{ruleset_id}", MyRulesetView),
]
socket_routes = [socket_route("games/{game_id}", GameSocket), socket_route("me", InboxSocket)]
