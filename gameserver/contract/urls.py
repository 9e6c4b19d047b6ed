from django.urls import path
from drf_spectacular.views import SpectacularSwaggerSplitView

from gameserver.contract.views import openapi_document

api_routes = [path("openapi.json", openapi_document, name="schema")]
site_routes = [path("docs", SpectacularSwaggerSplitView.as_view(schema=None))]
