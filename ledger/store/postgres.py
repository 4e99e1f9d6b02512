"""The PostgreSQL back end: a ledger is a schema, so campaigns in one database share no table and no lock."""

from collections.abc import Collection, Generator, Iterable
from contextlib import AbstractContextManager, ExitStack, nullcontext

from eventsourcing.persistence import StoredEvent
from eventsourcing.postgres import PostgresAggregateRecorder
from psycopg import errors
from psycopg.rows import tuple_row
from psycopg.sql import SQL, Identifier

from events.errors import Damage, LedgerError
from ledger.store.backend import EVENTS, LISTING, PAGE_OF, SNAPSHOTS, Page, Sifted
from ledger.store.locations import Hosted
from ledger.store.server import Server

_TABLES = """SELECT relname FROM pg_catalog.pg_class JOIN pg_catalog.pg_namespace n ON n.oid = relnamespace
    WHERE nspname = %s"""


class Postgres:
    def __init__(self, hosted: Hosted, create: bool) -> None:
        self._hosted, self._server = hosted, Server(hosted)
        with ExitStack() as on_failure:
            on_failure.callback(self.close)
            # The application recorder would lock the table for each append, to number a log that nothing reads.
            self.events = PostgresAggregateRecorder(self._server, events_table_name=EVENTS)
            self.snapshots = PostgresAggregateRecorder(self._server, events_table_name=SNAPSHOTS)
            if not create:
                self._require_ledger()
            on_failure.pop_all()

    def _require_ledger(self) -> None:
        """Checks that there is a ledger here.

        It uses `sift`, which names the columns, and so finds one that is missing.
        """
        if EVENTS not in self._tables() or not self.sift(LISTING, 0, 1, ())[0]:
            raise LedgerError(
                f"there is no ledger at {self._hosted}",
                "check the name after ?campaign= in the URL, or start one with campaign new TITLE",
            )
        if not self._server.psycopg_python_types:
            raise Damage(f"{self._hosted} is damaged: it lacks the type {self.events.stored_event_type_name}")

    def _tables(self) -> set[str]:
        with self._server.cursor() as cursor:
            return {row["relname"] for row in cursor.execute(_TABLES, [self._hosted.schema])}

    def _table(self, name: str) -> Identifier:
        return Identifier(self._hosted.schema, name)

    def sift(self, stream: str, after: int, upto: int, skipping: Collection[str]) -> Sifted:
        span = SQL("FROM {} WHERE originator_id = %s AND originator_version > %s AND originator_version <= %s")
        rows, bounds = span.format(self._table(EVENTS)), (stream, after, upto)
        with (
            self._server.get_connection() as connection,
            connection.cursor(binary=True, row_factory=tuple_row) as cursor,
        ):
            [(count,)] = cursor.execute(SQL("SELECT count(*) {}").format(rows), bounds)
            wanted = SQL("SELECT originator_version, topic, state {} AND topic <> ALL(%s) ORDER BY 1").format(rows)
            return count, cursor.execute(wanted, (*bounds, list(skipping))).fetchall()

    def append(self, rows: Iterable[StoredEvent]) -> None:
        self.events.insert_events(list(rows))

    def create(self, pages: Iterable[Page]) -> None:
        with self._server.transaction(commit=True) as cursor:
            if cursor.connection.info.parameter_status("server_encoding") not in ("UTF8", "SQL_ASCII"):
                raise LedgerError(f"{self._hosted} cannot hold every name", "use a database whose encoding is UTF8")
            try:
                cursor.execute(SQL("CREATE SCHEMA {}").format(Identifier(self._hosted.schema)))
            except (errors.DuplicateSchema, errors.UniqueViolation) as error:
                hint = "a campaign is never overwritten; give another name with ?campaign=NAME in the URL"
                raise LedgerError(f"{self._hosted} already exists", hint) from error
            self.events.create_table()
            self.clear_snapshots()
            self._forbid_nulls(EVENTS)
            for table, rows in pages:
                (self.events if table == EVENTS else self.snapshots).insert_events(rows)

    def pages(self) -> Generator[Page, None, None]:
        with self._server.transaction() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            for table in (EVENTS, SNAPSHOTS) if SNAPSHOTS in self._tables() else (EVENTS,):
                # A cursor with a name stays on the server.
                with cursor.connection.cursor(table, binary=True) as reader:
                    reader.execute(SQL("SELECT * FROM {}").format(self._table(table)))
                    while rows := reader.fetchmany(PAGE_OF[table]):
                        yield table, [StoredEvent(**row) for row in rows]

    def drop_snapshot(self, stream: str, position: int) -> None:
        with self._server.cursor() as cursor:
            delete = SQL("DELETE FROM {} WHERE originator_id = %s AND originator_version = %s")
            cursor.execute(delete.format(self._table(SNAPSHOTS)), (stream, position))

    def clear_snapshots(self) -> None:
        """Throws away every snapshot. A table that is there is kept, and with it the rights that were granted on it."""
        with self._server.transaction(commit=True) as cursor:
            if SNAPSHOTS in self._tables():
                cursor.execute(SQL("DELETE FROM {}").format(self._table(SNAPSHOTS)))
            else:
                cursor.execute(self.snapshots.sql_create_statements[self.snapshots.create_table_statement_index])
                self._forbid_nulls(SNAPSHOTS)

    def _forbid_nulls(self, table: str) -> None:
        """Makes the columns NOT NULL. The library's tables would accept a null, which its recorders cannot read."""
        with self._server.cursor() as cursor:
            alter = SQL("ALTER TABLE {} ALTER topic SET NOT NULL, ALTER state SET NOT NULL")
            cursor.execute(alter.format(self._table(table)))

    def close(self) -> None:
        self._server.close()

    def translated(self) -> AbstractContextManager[None]:
        """Does nothing, since `Server` has already translated the errors before the recorders see them."""
        return nullcontext()
