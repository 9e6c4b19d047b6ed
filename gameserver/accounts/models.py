import unicodedata
from typing import Any, ClassVar, Literal

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.hashers import make_password, verify_password
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone

from gameserver.accounts.display_names import MAX_LENGTH
from gameserver.accounts.names import outline_in_sql, validate_spelling
from gameserver.accounts.searching import BY_DISPLAY_NAME, BY_USERNAME, folded
from rooms.ids import id_field

_OTHER_FORMS: tuple[Literal["NFC", "NFD", "NFKD"], ...] = ("NFC", "NFD", "NFKD")


def normalise_password(password: str) -> str:
    """Keyboards encode the same letters in different ways."""
    return unicodedata.normalize("NFKC", password)


class EmailStatus(models.TextChoices):
    UNVERIFIED = "unverified"
    VERIFIED = "verified"
    # Stored by a release that verified nothing. It resets the password all the same.
    LEGACY = "legacy"


class UserManager(BaseUserManager["User"]):
    def named(self, username: str) -> "models.QuerySet[User]":
        """Whatever the case, through the unique index."""
        return self.alias(lowered=Lower("username")).filter(lowered=username.lower())

    def with_email(self, email: str) -> "models.QuerySet[User]":
        """Whatever the case. A family or a class may share one address."""
        return self.alias(lowered=Lower("email")).filter(lowered=Lower(models.Value(email)))

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()

    def create_superuser(self, username: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(username=username, is_staff=True, is_superuser=True, **fields)
        user.validate_constraints()
        user.set_password(password)
        user.save()
        return user


class User(AbstractBaseUser, PermissionsMixin):
    id = id_field()
    username = models.CharField(max_length=30, unique=True, validators=[validate_spelling])
    display_name = models.CharField(max_length=MAX_LENGTH, blank=True, default="")
    # The display name as a search compares it. `save` keeps it so.
    folded_name = models.TextField(blank=True, default="", editable=False)
    # One of `settings.LANGUAGES`. While it is blank, each request's own headers choose.
    language = models.CharField(max_length=20, blank=True, default="")
    email = models.EmailField(blank=True)
    email_status = models.CharField(
        max_length=16, choices=EmailStatus, default="unverified", db_default="legacy"
    )
    is_guest = models.BooleanField(default=False)
    is_bot = models.BooleanField(default=False)
    # Set for the house bots alone, which the AI service plays.
    ai_level = models.PositiveSmallIntegerField(null=True, blank=True, editable=False)
    is_staff = models.BooleanField(default=False)
    # False while the account is suspended, or being deleted.
    is_active = models.BooleanField(default=True)
    # A moderator's suspension has these two. An operator's has no end.
    suspended_until = models.DateTimeField(null=True, blank=True, db_index=True)
    suspension_reason = models.TextField(blank=True, default="", db_default="")
    # Marked by a moderator, and so out of leaderboards, rated games and tournaments.
    is_cheat = models.BooleanField(default=False, db_default=False)
    created_at = models.DateTimeField(default=timezone.now)
    # When to look whether this guest is unused.
    clean_up_at = models.DateTimeField(null=True, blank=True, db_index=True)
    # When to take up a deletion that was cut short.
    delete_at = models.DateTimeField(null=True, blank=True, db_index=True)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "email"

    class Meta:
        indexes = [
            models.Index(Lower("email"), name="user_by_email"),
            models.Index(BY_USERNAME, name="user_by_name_start"),
            models.Index(BY_DISPLAY_NAME, name="user_by_display_name_start"),
            models.Index(
                fields=["-created_at", "-id"],
                condition=models.Q(is_guest=False),
                name="account_by_age",
            ),
        ]
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="username_in_any_case",
                violation_error_message="Somebody has that name, in this or another case.",
            ),
            models.UniqueConstraint(
                outline_in_sql("username"),
                name="username_unlike_others",
                violation_error_message="That name looks too much like somebody else's.",
            ),
            models.UniqueConstraint(
                fields=["ai_level"],
                condition=models.Q(ai_level__isnull=False),
                name="one_house_bot",
            ),
        ]

    def save(self, *args: Any, **options: Any) -> None:
        self.folded_name = folded(self.display_name)
        if "display_name" in (options.get("update_fields") or ()):
            options["update_fields"] = [*options["update_fields"], "folded_name"]
        super().save(*args, **options)

    @property
    def is_house(self) -> bool:
        return self.ai_level is not None

    def set_password(self, raw_password: str | None) -> None:
        super().set_password(raw_password and normalise_password(raw_password))

    def check_password(self, raw_password: str) -> bool:
        """An older hash is of the password as it was typed. It is replaced at its first use."""
        normal = normalise_password(raw_password)
        others = (unicodedata.normalize(form, raw_password) for form in _OTHER_FORMS)
        for spelling in dict.fromkeys([normal, raw_password, *others]):
            correct, outdated = verify_password(spelling, self.password)
            if correct:
                return self._hash_anew(normal) if outdated or spelling != normal else True
        return False

    def _hash_anew(self, password: str) -> bool:
        """Whether it is still the password: a change made meanwhile must not be overwritten."""
        stored, hashed = User.objects.filter(pk=self.pk), make_password(password)
        if stored.filter(password=self.password).update(password=hashed):
            self.password = hashed
            return True
        self.password = stored.values_list("password", flat=True).first() or ""
        return verify_password(password, self.password)[0]


class Token(models.Model):
    id = id_field()
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    # A personal token has a name, and one from a log-in has none.
    name = models.CharField(max_length=60, blank=True)
    # A log-in's browser and system, such as "Firefox, Android".
    device = models.CharField(max_length=60, blank=True, default="")
    scope = models.CharField(max_length=200, help_text="Scopes, with spaces between them.")
    created_at = models.DateTimeField()
    last_used_at = models.DateTimeField()
    expires_at = models.DateTimeField(null=True, blank=True, db_index=True)


class PageLogIn(models.Model):
    """A browser's log-in on the OAuth pages."""

    digest = models.CharField(max_length=64, primary_key=True)
    user = models.ForeignKey(User, models.CASCADE, related_name="page_log_ins")
    expires_at = models.DateTimeField(db_index=True)


class Purpose(models.TextChoices):
    RESET = "reset"
    VERIFY = "verify"
    CHANGED = "changed"


class WaitingEmail(models.Model):
    """It is written only as it is sent, so nobody has yet looked whose the address is."""

    email = models.EmailField()
    purpose = models.CharField(max_length=16, choices=Purpose, db_default="reset")
    # For a change, since the address no longer leads to the account.
    username = models.CharField(max_length=30, blank=True, default="", db_default="")
    # The asker's, for an account that has chosen none.
    language = models.CharField(max_length=20, blank=True, default="", db_default="")
    created_at = models.DateTimeField()
    due_at = models.DateTimeField(db_index=True)

    class Meta:
        db_table = "accounts_resetrequest"
