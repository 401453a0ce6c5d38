# ruff: noqa: N999 (PyInstaller chooses the file's name)
"""What PyInstaller cannot find by reading imports: the C library, and modules loaded by name."""

from PyInstaller.utils.hooks import collect_dynamic_libs, collect_submodules

binaries = collect_dynamic_libs("tryback")
hiddenimports = collect_submodules("tryback", lambda name: "._pyinstaller" not in name)
