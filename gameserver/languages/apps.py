import logging

from django.apps import AppConfig

from gameserver.languages.compiling import compile_changed

logger = logging.getLogger(__name__)


class LanguagesConfig(AppConfig):
    name = "gameserver.languages"

    def ready(self) -> None:
        try:
            compile_changed()
        except OSError as error:
            logger.warning("The catalogues could not be compiled: %s", error)
