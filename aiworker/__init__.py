"""The AI service: Celery tasks over the engine, without Django, a database or any state."""
