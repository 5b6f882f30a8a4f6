"""Has other programs draw random boards, and stores them for the nets to learn from."""

import argparse
import pickle
from itertools import chain
from pathlib import Path
from random import Random

from training.foreign.penpa import drawn_by_penpa
from training.foreign.pzpr import drawn_by_pzpr
from training.foreign.sgt import drawn_by_sgt
from training.foreign.stock import STOCK, packed


def main() -> None:
    parser = argparse.ArgumentParser("python -m training.foreign", description=__doc__)
    parser.add_argument("penpa", type=Path, help="the folder with the index.html of Penpa+ 3.2.3")
    client = parser.parse_args().penpa
    if not (client / "index.html").exists():
        parser.error(f"{client} has no index.html")
    rng = Random(1)
    scenes = chain(drawn_by_penpa(rng, 500, client), drawn_by_pzpr(rng, 200), drawn_by_sgt(rng, 150))
    STOCK.write_bytes(pickle.dumps([packed(scene) for scene in scenes]))
    print(f"Wrote {STOCK}")


if __name__ == "__main__":
    main()
