from typing import Any

from rooms.ai.broker import games_task
from rooms.obx.services import opponent


@games_task("rooms.obx_move")
def obx_move(answer: dict[str, Any], *, question_id: str) -> None:
    opponent.store_answer(question_id, answer)
