"""Runs the examples in the manual, and checks its links.

A `rust`, `c`, `python` or `js` block is a program that must succeed. A `console` block holds
commands after `$ `, each followed by what it prints into a pipe. A command must succeed, unless it
ends with a comment such as `# exit status 1`. Other blocks are only text.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILT = ROOT / "target" / "debug"
C_FLAGS = "-std=c99 -Wall -Wextra -Wpedantic -Werror -Wl,--gc-sections"
RUNNERS = {
    "c": f"cc {C_FLAGS} -I{ROOT}/include -xc - -xnone {ROOT}/build/libtryback.a -o doc && ./doc",
    "python": "python3 -",
    "js": "node --input-type=module",
}


def shell(command: str, folder: Path, stdin: str = "") -> subprocess.CompletedProcess[str]:
    env = {**os.environ, "PATH": f"{BUILT}:{os.environ['PATH']}"}
    return subprocess.run(
        ["bash", "-o", "pipefail", "-c", command],
        cwd=folder,
        env=env,
        input=stdin,
        text=True,
        capture_output=True,
        timeout=300,
        check=False,
    )


def check_block(language: str, code: str, folder: Path) -> Iterator[str]:
    if language != "console":
        ran = shell(RUNNERS[language], folder, code)
        if ran.returncode != 0:
            yield f"a {language} block ended with {ran.returncode}\n{ran.stderr}"
        return
    for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", code, re.MULTILINE):
        ran = shell(command, folder)
        if ran.stdout != expected:
            yield f"`{command}` printed\n{ran.stdout}{ran.stderr}"
        stated = re.search(r"# exit status (\d+)$", command)
        if ran.returncode != (int(stated[1]) if stated else 0):
            yield f"`{command}` ended with status {ran.returncode}\n{ran.stderr}"


def prose(page: Path) -> str:
    return re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))


def anchors(page: Path) -> list[str]:
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def check_links(page: Path) -> Iterator[str]:
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)", prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"the link to {link} is broken"


def check_page(page: Path, languages: list[str]) -> Iterator[str]:
    text = page.read_text(encoding="utf-8")
    yield from check_links(page)
    if "rust" in languages and "```rust" in text:
        library = f"-L {BUILT}/deps --extern tryback={BUILT}/libtryback.rlib"
        ran = shell(f"rustdoc --test --edition 2024 {library} {page}", ROOT)
        if ran.returncode != 0:
            yield ran.stdout + ran.stderr
    # Node finds packages from the folder that it runs in, so that folder is inside the build.
    with tempfile.TemporaryDirectory(dir=ROOT / "build") as folder:
        for language, code in re.findall(r"(?ms)^```(\w+)\n(.*?)^```", text):
            if language in languages and language != "rust":
                yield from check_block(language, code, Path(folder))


def main(languages: list[str]) -> int:
    pages = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    (ROOT / "build").mkdir(exist_ok=True)
    failed = 0
    for page in pages:
        faults = list(check_page(page, languages))
        failed += bool(faults)
        for fault in faults:
            print(f"{page.relative_to(ROOT)}: {fault}")
    print(f"docs: {len(pages) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
