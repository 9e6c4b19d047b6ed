from rooms.api.routes import route
from rooms.challenges.views import AcceptView, ChallengesView, ChallengeView, DeclineView

api_routes = [
    route("challenges", ChallengesView),
    route("challenges/{challenge_id}", ChallengeView),
    route("challenges/{challenge_id}/accept", AcceptView),
    route("challenges/{challenge_id}/decline", DeclineView),
]
