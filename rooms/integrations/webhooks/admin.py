from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from rooms.core.admin import ReadOnlyAdmin
from rooms.integrations.webhooks.models import Webhook
from rooms.integrations.webhooks.services import switch_off_for_operator


@admin.register(Webhook)
class WebhookAdmin(ReadOnlyAdmin):
    list_display = fields = ("id", "user", "url", "off_reason", "struggling", "last_success_at")
    list_filter = ("off_reason", "struggling")
    list_select_related = ("user",)
    search_fields = ("=id", "url", "=user__username")
    ordering = ("-created_at",)
    actions = ("switch_off",)

    def has_switch_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("webhooks.change_webhook")

    @admin.action(description="Switch off the selected webhooks", permissions=["switch"])
    def switch_off(self, request: HttpRequest, webhooks: QuerySet[Webhook]) -> None:
        switch_off_for_operator(webhooks)
