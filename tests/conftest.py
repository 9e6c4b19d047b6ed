from hypothesis import HealthCheck, settings

pytest_plugins = [
    "tests.support.api_fixtures",
    "tests.support.quick",
    "tests.support.server_fixtures",
]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
