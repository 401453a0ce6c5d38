"""Links the bundle's archive for the board. PlatformIO runs this, as library.json asks.

PlatformIO's own support for precompiled Arduino libraries ignores the float ABI.
"""

import re
from pathlib import Path

Import("env", "pio_lib_builder")  # noqa: F821


def link_archive(env, sources):
    flags = env.subst("$CCFLAGS $LINKFLAGS")
    cores = re.findall(r"-mcpu=([\w-]+)", flags)
    chip = cores[-1] if cores else env.BoardConfig().get("build.mcu", "this board")
    is_hard = re.findall(r"-mfloat-abi=(\w+)", flags)[-1:] == ["hard"]
    # All the hard-float folders of one core hold the same archive.
    archives = sorted((sources / chip).glob("fpv*-hard/*.a" if is_hard else "*.a"))
    if archives:
        env.Append(LIBPATH=[str(archives[0].parent)], LIBS=["tryback"])
    else:
        # The script also runs for environments that do not use the library, so it must not fail.
        print(f"Warning: tryback has no archive for {chip}; see extras/docs/firmware.md")


link_archive(env, Path(pio_lib_builder.src_dir))  # noqa: F821
