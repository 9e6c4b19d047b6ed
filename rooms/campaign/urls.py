from rooms.api.routes import route
from rooms.campaign import views

api_routes = [route("campaign", views.CampaignView)]
