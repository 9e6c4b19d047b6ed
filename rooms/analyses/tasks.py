from typing import Any

from rooms.ai.broker import games_task
from rooms.analyses.services import analyst


@games_task("rooms.analysis_done")
def analysis_done(answer: dict[str, Any], *, question_id: str) -> None:
    analyst.store_answer(question_id, answer)
