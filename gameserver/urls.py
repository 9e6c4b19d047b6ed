from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from gameserver import errors
from gameserver.subjects import routes

admin.site.site_header = admin.site.site_title = "Bagh-Bakri"

urlpatterns = [
    path("api/v1/", include(routes("api_routes"))),
    *routes("site_routes"),
    path("admin/", admin.site.urls),
    path("admin", RedirectView.as_view(url="/admin/")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
