from rooms.competition.campaign.views import CampaignView
from rooms.competition.ratings import views as ratings
from rooms.core.api.routes import route

api_routes = [
    route("campaign", CampaignView),
    route("leaderboards", ratings.LeaderboardsView),
    route("leaderboards/{ruleset}", ratings.LeaderboardView),
    route("leaderboards/{ruleset}/me", ratings.MyRankView),
    route("users/{username}/ratings/{ruleset}", ratings.UserRatingView),
    route("users/{username}/ratings/{ruleset}/history", ratings.RatingHistoryView),
]
