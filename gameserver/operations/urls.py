from django.urls import path

from gameserver.operations.health import healthz

site_routes = [path("healthz", healthz)]
