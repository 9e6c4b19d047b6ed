"""Compiles the catalogues when a wheel is built."""

import runpy

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogues(BuildHookInterface):
    def initialize(self, version, build_data):
        runpy.run_path(f"{self.root}/gameserver/languages/compiling.py", run_name="__main__")
