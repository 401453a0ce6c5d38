"""Tells PyInstaller, through an entry point, where the package's hook is."""

from pathlib import Path


def hook_dirs() -> list[str]:
    return [str(Path(__file__).parent)]
