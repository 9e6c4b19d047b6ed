from rooms.api.routes import route
from rooms.rulesets.views import RulesetsView, RulesetView

api_routes = [route("rulesets", RulesetsView), route("rulesets/{ruleset_id}", RulesetView)]
