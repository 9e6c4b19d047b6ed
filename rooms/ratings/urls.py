from rooms.api.routes import route
from rooms.ratings import views

api_routes = [
    route("leaderboards", views.LeaderboardsView),
    route("leaderboards/{ruleset}", views.LeaderboardView),
    route("leaderboards/{ruleset}/me", views.MyRankView),
    route("users/{username}/ratings/{ruleset}", views.UserRatingView),
    route("users/{username}/ratings/{ruleset}/history", views.RatingHistoryView),
]
