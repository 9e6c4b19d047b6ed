from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm, UserChangeForm
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from rest_framework import serializers

from gameserver.accounts import closing
from gameserver.accounts.addresses import replace_email
from gameserver.accounts.display_names import clean_display_name
from gameserver.accounts.models import Token, User
from gameserver.accounts.passwords import end_access
from gameserver.accounts.tokens import revoke
from rooms.core.admin import ReadOnlyAdmin
from rooms.play.games.accounts import announce_renaming

_STATE = ("is_guest", "is_bot", "is_active", "suspended_until", "is_cheat", "email_status")


class PasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    def save(self, commit: bool = True) -> Any:
        user: Any = super().save(commit=False)
        with transaction.atomic():
            user.save(update_fields=["password"])
            end_access(user)
        return user


class AccountForm(UserChangeForm):  # type: ignore[type-arg]
    def clean_display_name(self) -> str:
        try:
            return clean_display_name(self.cleaned_data["display_name"])
        except serializers.ValidationError as error:
            raise ValidationError([str(reason) for reason in error.detail]) from None


@admin.register(User)
class AccountAdmin(UserAdmin[Any]):
    list_display = ("username", "is_guest", "is_bot", "is_active", "is_staff", "created_at")
    list_filter = ("is_guest", "is_bot", "is_active", "is_staff")
    search_fields = ("username", "display_name", "email", "=id")
    readonly_fields = ("id", "created_at", *_STATE)
    fieldsets = (
        (None, {"fields": ("id", "username", "display_name", "password", "email", "created_at")}),
        ("State", {"fields": _STATE}),
        ("Rights", {"fields": ("is_staff", "is_superuser", "groups")}),
    )
    form = AccountForm
    change_password_form = PasswordForm
    actions = ("suspend", "reinstate")

    @admin.action(description="Suspend the selected accounts", permissions=["change"])
    def suspend(self, request: HttpRequest, users: QuerySet[User]) -> None:
        """Never the operator's own, which might leave nobody to reinstate it."""
        others = list(users.exclude(pk=str(request.user.pk)))
        for user in others:
            closing.suspend(user=user, now=timezone.now())
            self.log_change(request, user, "Suspended.")
        self.message_user(request, f"Accounts suspended: {len(others)}.")

    @admin.action(description="Reinstate the selected accounts", permissions=["change"])
    def reinstate(self, request: HttpRequest, users: QuerySet[User]) -> None:
        suspended = list(users.filter(is_active=False, delete_at=None))
        for user in suspended:
            closing.reinstate(user)
            self.log_change(request, user, "Reinstated.")
        self.message_user(request, f"Accounts reinstated: {len(suspended)}.")

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        email = obj.email
        obj.email = form.initial.get("email", "")
        super().save_model(request, obj, form, change)
        replace_email(obj, email, timezone.now())
        if change and {"username", "display_name"} & set(form.changed_data):
            transaction.on_commit(lambda: announce_renaming(user=obj, now=timezone.now()))

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django would load all that hangs on the accounts, and demand the right to delete it."""
        return [str(user) for user in objs], {"users": len(objs)}, set(), []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        # The admin has a transaction open, and closing an account needs many of its own.
        transaction.on_commit(lambda: closing.delete_account(user=obj, now=timezone.now()))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            self.delete_model(request, user)


@admin.register(Token)
class TokenAdmin(ReadOnlyAdmin):
    list_display = fields = ("id", "user", "name", "scope", "last_used_at", "expires_at")
    list_select_related = ("user",)
    search_fields = ("=id", "=user__username")
    actions = ("revoke_tokens",)

    def has_revoke_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.delete_token")

    @admin.action(description="Revoke the selected tokens", permissions=["revoke"])
    def revoke_tokens(self, request: HttpRequest, tokens: QuerySet[Token]) -> None:
        self.message_user(request, f"Tokens revoked: {revoke(tokens)}.")
