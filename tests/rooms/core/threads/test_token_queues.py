import asyncio

from rooms.core.threads.token_queues import TokenQueues


def test_one_tokens_requests_take_turns_and_delay_no_other_token():
    turns, log = TokenQueues(), []

    async def request(token):
        async with turns.of(token):
            log.append(f"{token} starts")
            await asyncio.sleep(0)
            log.append(f"{token} ends")

    async def scenario():
        await asyncio.gather(*map(request, ["flood"] * 3 + ["other"]))

    asyncio.run(scenario())

    assert [line for line in log if "flood" in line] == ["flood starts", "flood ends"] * 3
    assert log.index("other starts") < log.index("flood ends")
