"""How much one Cardside takes on. The app's factory is given these, so a test or a school can set its own."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    tables: int = 10_000
    moves: int = 10_000  # a table, over all its rematches
    entries_in_memory: int = 15_000  # over all tables. Past it, those that have rested longest are put away
    table_file_bytes: int = 20_000_000
    points_a_minute: int = 1800  # for one address. A camera's picture costs one, and it sends about six a second
    lock_seconds: float = 1.0  # to wait for another program to let go of the database
