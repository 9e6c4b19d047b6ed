from django.urls import path

from gameserver.operations.health import healthz, readyz

site_routes = [path("healthz", healthz), path("readyz", readyz)]
