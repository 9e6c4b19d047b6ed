from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from gameserver.accounts import budgets
from gameserver.accounts.models import User
from rooms.core.limits.budgets import network_of


class LimitedBackend(ModelBackend):
    """Limits password guesses wherever they come in: the API, the admin, or any other form."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> User | None:
        name = (username or "").lower()
        address = network_of(request.META.get("REMOTE_ADDR", "")) if request else ""
        # Counted before the check and forgiven after it, so that parallel guesses all count.
        # The tightest comes first: one pupil's refused guesses then cost the class nothing.
        budgets.LOG_INS_BY_NAME_AND_ADDRESS.spend(f"{name} {address}")
        budgets.LOG_INS_BY_ADDRESS.spend(address)
        budgets.LOG_INS_BY_NAME.spend(name)
        user = super().authenticate(request, username, password, **kwargs)
        if user is not None:
            budgets.LOG_INS_BY_NAME_AND_ADDRESS.forgive(f"{name} {address}")
            budgets.LOG_INS_BY_NAME.forgive(name)
        return user

    def user_can_authenticate(self, user: Any) -> bool:
        """Whoever knows the password may learn of a suspension, so callers check `is_active`."""
        return user.delete_at is None

    def get_user(self, user_id: str) -> User | None:
        return User.objects.filter(pk=user_id, is_active=True).first()
