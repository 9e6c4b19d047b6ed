from django.db import models


class Note(models.Model):
    author = models.CharField(max_length=32)
    text = models.CharField(max_length=8)
