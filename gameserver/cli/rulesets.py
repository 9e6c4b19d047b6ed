"""What the commands say of `--ruleset`."""

from engine import RULESETS

RULESET_HELP = f"{', '.join(RULESETS)}, or a ruleset's .json file"
