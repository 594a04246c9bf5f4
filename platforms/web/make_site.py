"""Lays out the static site: make_site.py BUILD_FOLDER ASSETS_FOLDER SITE_FOLDER."""

import base64
import hashlib
import io
import json
import re
import shutil
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

HERE = Path(__file__).resolve().parent
ICON_SOURCES = HERE.parents[1] / "assets/source/icon"
WASM = "tabikaze.wasm"
MOST_BYTES_BEFORE_PLAY = 4_000_000
ICON_SIZES = (48, 180, 192, 512)
# The sheets that src/app/assets.c loads whatever the stage.
COMMON_SHEETS = ("ui", "common")
# Keywords of docs/stages.md whose value names files.
SHEET_WORDS = ("sheet", "skyline")
WORD = re.compile(r'"[^"\n]*"|#.*|[^\s#"]+')


class SiteError(Exception):
    """Something that the site needs is missing or wrong."""


@dataclass
class Stage:
    """Paths within the assets."""

    needs: list[str] = field(default_factory=list)
    tunes: list[str] = field(default_factory=list)


def words_of(path: Path) -> list[str]:
    return [word for word in WORD.findall(path.read_text("utf-8-sig")) if word[0] != "#"]


def sheet_files(name: str) -> list[str]:
    return [f"atlases/{name}.atlas", f"atlases/{name}.png"]


def gather(assets: Path, name: str, stage: Stage, seen: set[str]) -> None:
    """Adds what a stage file names, and then the file itself."""
    seen.add(name)
    words = words_of(assets / "stages" / name)
    for word, quoted in zip(words, words[1:]):
        keyword, value = word.lower(), quoted.strip('"')
        if keyword == "include" and value not in seen:
            gather(assets, value, stage, seen)
        # A thing of the stage's own may share a keyword's name, so only real files count.
        for choice in value.lower().split("/"):
            if keyword in SHEET_WORDS and (assets / sheet_files(choice)[0]).exists():
                stage.needs += sheet_files(choice)
            elif keyword == "music" and (assets / f"music/{choice}.ogg").exists():
                stage.tunes.append(f"music/{choice}.ogg")
    stage.needs.append(f"stages/{name}")


def read_stages(assets: Path) -> list[Stage]:
    stages = []
    for name in words_of(assets / "stages/journey.txt"):
        stages.append(Stage())
        gather(assets, name, stages[-1], set())
    if not stages:
        raise SiteError(f"{assets}/stages/journey.txt names no stage")
    return stages


def listed(assets: Path, folder: str) -> list[str]:
    return sorted(f"{folder}/{path.name}" for path in (assets / folder).iterdir())


def encoded(picture: Image.Image, form: str, **options: int) -> bytes:
    output = io.BytesIO()
    picture.save(output, form, **options)
    return output.getvalue()


def logo(assets: Path) -> bytes:
    atlas = (assets / "atlases/ui.atlas").read_text("utf-8")
    found = re.search(r"^sprite logo\n.*\ncopy (\d+) (\d+) (\d+) (\d+)", atlas, re.MULTILINE)
    if not found:
        raise SiteError("atlases/ui.atlas has no sprite called logo")
    x, y, width, height = map(int, found.groups())
    sheet = Image.open(assets / "atlases/ui.png").convert("RGBA")
    return encoded(sheet.crop((x, y, x + width, y + height)), "WEBP", quality=80, alpha_quality=80)


def icons() -> dict[str, bytes]:
    def shrunk(picture: Image.Image, size: int) -> bytes:
        return encoded(picture.convert("RGB").resize((size, size), Image.Resampling.LANCZOS), "PNG")

    icon = Image.open(ICON_SOURCES / "icon.png")
    back, front = (
        Image.open(ICON_SOURCES / f"icon-{layer}.png").convert("RGBA")
        for layer in ("background", "foreground")
    )
    # Android keeps the middle 61% of the layers clear of its masks, and the web 80% of an icon.
    margin = round(back.width * (1 - 0.61 / 0.8) / 2)
    edge = back.width - margin
    maskable = Image.alpha_composite(back, front).crop((margin, margin, edge, edge))
    plain = {f"icon-{size}.png": shrunk(icon, size) for size in ICON_SIZES}
    return plain | {"icon-maskable.png": shrunk(maskable, 512)}


def fingerprint(*contents: bytes) -> str:
    digests = b"".join(hashlib.sha256(content).digest() for content in contents)
    return hashlib.sha256(digests).hexdigest()[:12]


def as_webp(png: Path, cache: Path) -> bytes:
    """The same pixels, with the colour under clear ones, which the edges of sprites blend with."""
    kept = cache / f"{fingerprint(png.read_bytes())}.webp"
    if not kept.exists():
        picture = Image.open(png).convert("RGBA")
        cache.mkdir(exist_ok=True)
        draft = kept.with_suffix(f".{png.stem}")
        draft.write_bytes(encoded(picture, "WEBP", lossless=True, exact=True, quality=70, method=4))
        draft.replace(kept)
    return kept.read_bytes()


def packed(source: Path, cache: Path) -> tuple[bytes, str]:
    """A file as it is served, and its suffix. Not every server compresses, so this does."""
    if source.suffix == ".png":
        return as_webp(source, cache), ".webp"
    content = source.read_bytes()
    deflated = zlib.compress(content, 9)
    if len(deflated) < len(content) * 0.95:
        return deflated, source.suffix + ".deflated"
    return content, source.suffix


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def filled(name: str, **values: str) -> bytes:
    text = (HERE / name).read_text("utf-8")
    for key, value in values.items():
        text = text.replace(f"@{key}@", value)
    return text.encode()


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def check_size_before_play(site: dict[str, bytes], urls: list[str]) -> None:
    size = sum(len(site[url]) for url in set(urls))
    print(f"{size} bytes are fetched before play", file=sys.stderr)
    if size > MOST_BYTES_BEFORE_PLAY:
        largest = sorted(set(urls), key=lambda url: -len(site[url]))[:5]
        sizes = ", ".join(f"{url} ({len(site[url])})" for url in largest)
        raise SiteError(f"that is over the limit of {MOST_BYTES_BEFORE_PLAY}; the largest: {sizes}")


def make_site(build: Path, assets: Path) -> dict[str, bytes]:
    """Every file of the site, by its address."""
    code = [*sorted(HERE.glob("page/*.js")), HERE / "page/style.css", build / "tabikaze.js"]
    app = {path.name: path.read_bytes() for path in code} | {"logo.webp": logo(assets)} | icons()
    folder = f"app-{fingerprint(*app.values())}"
    site = {f"{folder}/{name}": content for name, content in app.items()}
    shell = [url for url in site if "/icon-" not in url]

    stages = read_stages(assets)
    common = ["stages/journey.txt", "stages/rules.txt", *listed(assets, "sounds")]
    common += [path for name in COMMON_SHEETS for path in sheet_files(name)]
    journey_atlas, journey_picture = sheet_files("journey")
    common.append(journey_atlas)
    music = listed(assets, "music")
    needs = (path for stage in stages for path in stage.needs)
    paths = sorted({*common, *music, journey_picture, *needs})
    sources = {WASM: build / WASM} | {path: assets / path for path in paths}
    with ThreadPoolExecutor() as pool:
        served = list(pool.map(lambda source: packed(source, build / "webp"), sources.values()))
    urls, entries = {}, []
    for path, (content, suffix) in zip(sources, served):
        url = urls[path] = f"files/{Path(path).stem}-{fingerprint(content)}{suffix}"
        site[url] = content
        deflated = suffix.endswith(".deflated")
        entries.append({"path": path, "url": url, "size": len(content), "deflated": deflated})
    catalogue = {
        "wasm": entries[0],
        "files": entries[1:],
        "common": common,
        "pictures": [journey_picture],
        "tunes": [tune for tune in music if not any(tune in stage.tunes for stage in stages)],
        "stages": [vars(stage) for stage in stages],
    }
    templates = [filled(name) for name in ("index.html", "sw.js", "manifest.webmanifest")]
    version = fingerprint(folder.encode(), compact(catalogue).encode(), *templates)
    files = [{"url": url, "integrity": integrity(content)} for url, content in site.items()]
    for_worker = {"version": version, "shell": shell, "files": files}
    for_page: dict[str, object] = {"version": version, **catalogue}
    site["index.html"] = filled("index.html", APP=folder, CATALOGUE=compact(for_page))
    site["sw.js"] = filled("sw.js", SITE=compact(for_worker))
    site["manifest.webmanifest"] = filled("manifest.webmanifest", APP=folder)
    first = [urls[path] for path in (WASM, *common, *stages[0].needs)]
    page = ["index.html", "manifest.webmanifest", f"{folder}/icon-48.png", *shell]
    check_size_before_play(site, page + first)
    site["licences/Tabikaze.txt"] = (HERE.parents[1] / "LICENSE").read_bytes()
    return site | {path: (assets / path).read_bytes() for path in listed(assets, "licences")}


def write_site(site: dict[str, bytes], folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()):
        if not (folder / "sw.js").exists():
            raise SiteError(f"{folder} holds something other than an earlier site")
        shutil.rmtree(folder)
    for url, content in site.items():
        (folder / url).parent.mkdir(parents=True, exist_ok=True)
        (folder / url).write_bytes(content)


def main() -> None:
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    build, assets, folder = map(Path, sys.argv[1:])
    try:
        write_site(make_site(build, assets), folder)
    except (OSError, SiteError) as error:
        sys.exit(f"make_site.py: {error}")


if __name__ == "__main__":
    main()
