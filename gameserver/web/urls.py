from django.urls import path

from gameserver.web import views
from gameserver.web.addresses import PAGES

site_routes = [
    *(path(route, views.client, {"page": page}) for route, page in PAGES.items()),
    path("static/web/<slug:version>/<path:name>", views.client_file),
    path("library/<path:name>", views.library_file),
    # At the root, since a service worker reaches no further up than its own address.
    path("service-worker.js", views.client_file, {"name": "service-worker.js"}),
    path("offline", views.offline),
]
