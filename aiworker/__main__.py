import argparse
import sys

from aiworker.command import DESCRIPTION, CannotStart, add_arguments, start

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m aiworker", description=DESCRIPTION)
    add_arguments(parser)
    try:
        sys.exit(start(parser.parse_args()))
    except CannotStart as error:
        sys.exit(f"aiworker: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
