from django.db import models


class Sighting(models.Model):
    """One report of visits, so that a listener costs no write of their own."""

    user_ids = models.JSONField()
    # For each of those users, the group of the topic that they visited.
    groups = models.JSONField()
    until = models.DateTimeField()
