"""Export files reach their place whole or not at all."""

import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from formtalk.errors import BadFile
from formtalk.exchange.json_lines import write_json_lines
from formtalk.exchange.partial_files import unfinished_folder
from formtalk.exchange.records_out.csv_book import write_csv
from formtalk.exchange.records_out.exported import Export
from formtalk.text import listing


def _write_xlsx(export: Export, path: Path) -> None:
    from formtalk.exchange.records_out.xlsx_book import write_xlsx

    write_xlsx(export, path)


_WRITERS = {".csv": write_csv, ".xlsx": _write_xlsx, ".jsonl": write_json_lines}


def writer_for(path: Path) -> Callable[[Export, Path], None]:
    if path.suffix.lower() not in _WRITERS:
        raise BadFile(f"{path} can't be written: its name must end in {listing([*_WRITERS, '.pdf'], 'or')}.")
    return _WRITERS[path.suffix.lower()]


@contextmanager
def staged(path: Path, placed: list[Path]) -> Iterator[Path]:
    """A stand-in for `path`. If all goes well, it and the files written beside it are moved and added to `placed`."""
    try:
        with unfinished_folder(path.parent) as folder:
            yield folder / path.name
            moves = {file: path.with_name(file.name) for file in sorted(folder.iterdir())}
            for file, target in moves.items():
                if target.is_dir():
                    raise BadFile(f"{target} can't be written: it is a folder.")
                if target.exists():  # a file that was kept private stays so
                    file.chmod(stat.S_IMODE(target.stat().st_mode))
            # The named file goes first: it is the one most likely to be held open by Excel.
            for file in sorted(moves, key=lambda file: file.name != path.name):
                placed.append(file.replace(moves[file]))
    except OSError as error:
        raise BadFile(f"{path} can't be written: {error.strerror}.") from None
