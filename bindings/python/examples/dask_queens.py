"""Counts queens by mapping shards over Dask: `python dask_queens.py N [SCHEDULER]`.

Shards are disjoint and the same on every machine, so the count is their sum. With no scheduler's
address, it starts a cluster on this machine.
"""

import argparse

from distributed import Client

import tryback

SHARDS_PER_THREAD = 16
"""Shards differ in size. With many for each thread, the threads finish together."""


def count_shard(index: int, n: int, shards: int) -> int:
    return tryback.queens.count(n, shard=(index, shards))


def shards_for(client: Client) -> int:
    return SHARDS_PER_THREAD * max(sum(client.nthreads().values()), 1)


def count_queens(client: Client, n: int) -> int:
    shards = shards_for(client)
    return sum(client.gather(client.map(count_shard, range(shards), n=n, shards=shards)))


def count_model(client: Client, model: tryback.Model) -> int:
    """The same for any model. Each worker gets a pickled copy."""
    shards = shards_for(client)
    return sum(
        client.gather([client.submit(model.count, shard=(i, shards)) for i in range(shards)])
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("n", type=int)
    parser.add_argument("scheduler", nargs="?")
    args = parser.parse_args()
    local = {} if args.scheduler else {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with Client(args.scheduler, **local) as client:
        print(count_queens(client, args.n))


if __name__ == "__main__":
    main()
