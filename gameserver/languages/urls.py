from django.urls import path

from gameserver.languages.views import LanguagesView, client_catalogue
from rooms.core.api.routes import route

api_routes = [route("languages", LanguagesView)]
site_routes = [path("translations/<slug:code>.js", client_catalogue)]
