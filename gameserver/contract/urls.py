from django.urls import path
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.views import SpectacularSwaggerSplitView

from gameserver.contract.views import DOCUMENTS, document_view

api_routes = [path(name, csrf_exempt(document_view), {"name": name}) for name in DOCUMENTS]
site_routes = [
    path("docs", SpectacularSwaggerSplitView.as_view(schema=None, url="/api/v1/openapi.json"))
]
