from rooms.core.api.routes import route, socket_route
from rooms.tournaments import list_views, views
from rooms.tournaments.consumers import TournamentSocket

_ONE = "tournaments/{tournament_id}"

api_routes = [
    route("tournaments", views.TournamentsView),
    route(_ONE, views.TournamentView),
    route(_ONE + "/join", views.JoinView),
    route(_ONE + "/withdraw", views.WithdrawView),
    route(_ONE + "/start", views.StartView),
    route(_ONE + "/cancel", views.CancelView),
    route(_ONE + "/announcements", views.AnnouncementsView),
    route(_ONE + "/players/{username}", views.EntrantView),
    route(_ONE + "/results/{leg_id}", views.ResultView),
    route(_ONE + "/standings", list_views.StandingsView),
    route(_ONE + "/pairings", list_views.PairingsView),
    route(_ONE + "/games", list_views.GamesView),
    route(_ONE + "/events", list_views.EventsView),
    route(_ONE + "/export", list_views.ExportView),
]
socket_routes = [socket_route(_ONE, TournamentSocket)]
