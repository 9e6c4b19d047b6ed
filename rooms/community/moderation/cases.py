"""The admin's page on which a moderator reads about a player, and acts."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.utils import timezone
from django.utils.text import Truncator

from rooms.community.moderation.actions import take_action
from rooms.community.moderation.models import Action, Measure, Report
from rooms.core.admin import ReadOnlyAdmin
from rooms.core.callers import User
from rooms.core.problems import Problem
from rooms.matchmaking.lobby.models import Room

_TIMED = (Measure.MUTE, Measure.SUSPEND)
_HOURS = {1: "An hour", 24: "A day", 168: "A week", 720: "30 days", 8760: "A year"}


class ActionForm(forms.Form):
    measure = forms.ChoiceField(widget=forms.RadioSelect)
    hours = forms.TypedChoiceField(
        label="Mute or suspend for", choices=_HOURS, coerce=int, initial=24
    )
    reason = forms.CharField(
        max_length=300,
        required=False,
        widget=forms.Textarea({"rows": 2}),
        help_text="The player reads this. Write it in their language, and never say who reported.",
    )

    def __init__(self, data: Any, user: User, report: Report | None) -> None:
        super().__init__(data)
        self._user, self._report = user, report
        measure: Any = self.fields["measure"]
        measure.choices = list(_measures(user, report))

    def clean_reason(self) -> str:
        reason = str(self.cleaned_data["reason"])
        if not reason and self.data.get("measure") != Measure.DISMISS:
            raise forms.ValidationError("Give the player a reason.")
        return reason

    def action(self, now: datetime) -> Action:
        asked = self.cleaned_data
        measure, _, target_id = asked["measure"].partition(":")
        return Action(
            user=self._user,
            report=self._report,
            measure=measure,
            target_id=target_id,
            reason=asked["reason"],
            until=now + timedelta(hours=asked["hours"]) if measure in _TIMED else None,
        )


def _measures(user: User, report: Report | None) -> Iterator[tuple[str, str]]:
    """Those that apply, each with what it would remove."""
    if report:
        yield Measure.DISMISS.value, Measure.DISMISS.label
    yield from ((each.value, each.label) for each in (Measure.WARN, *_TIMED))
    if not user.is_cheat:
        yield Measure.MARK_CHEAT.value, "Mark as a cheat, and refund their opponents"
    if report is None:
        return
    if user.display_name:
        yield Measure.CLEAR_NAME.value, f"Clear the display name “{user.display_name}”"
    for room in Room.objects.filter(creator=user).exclude(name="").order_by("-created_at")[:20]:
        yield f"{Measure.CLEAR_ROOM_NAME}:{room.pk}", f"Clear the room's name “{room.name}”"
    for copy in report.messages.filter(user=user, message__hidden=False).order_by("sent_at"):
        label = f"Hide the message “{Truncator(copy.text).chars(60)}”"
        yield f"{Measure.HIDE_MESSAGE}:{copy.message_id}", label


class ModeratorsAdmin(ReadOnlyAdmin):
    """For rows about a `user`. Nobody sees those about themselves, not even a superuser."""

    search_fields = ("=user__username",)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("moderation.moderate")

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_module_permission(request)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).exclude(user=request.user.pk)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Only the list's own filters, so that none can be made of a user's other columns."""
        return "__" not in lookup.removesuffix("__exact")


class CaseAdmin(ModeratorsAdmin):
    """`change_form_template` extends case.html, and `case` gives it what it shows."""

    def case(self, row: Any) -> dict[str, Any]:
        raise NotImplementedError

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if (row := self.get_object(request, unquote(object_id))) is None:
            raise Http404
        case, now = self.case(row), timezone.now()
        form = ActionForm(request.POST or None, row.user, case.get("report"))
        if form.is_valid():
            moderator: Any = request.user
            try:
                take_action(action := form.action(now), moderator=moderator, now=now)
            except Problem as refusal:
                messages.error(request, refusal.detail)
            else:
                messages.success(request, f"{action}. Done.")
                return HttpResponseRedirect(request.path)
        history = Action.objects.filter(user=row.user).select_related("moderator").order_by("-pk")
        context = self.admin_site.each_context(request) | case
        context |= {"title": str(row), "opts": self.opts, "player": row.user, "form": form}
        return TemplateResponse(
            request, str(self.change_form_template), context | {"history": history[:20]}
        )
