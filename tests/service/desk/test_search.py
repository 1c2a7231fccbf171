"""What a query finds, at each door that searches."""

from dataclasses import replace

import pytest
from sqlalchemy import inspect

from formtalk.service.access import OPERATOR
from formtalk.service.capture.drafting import Drafting
from formtalk.service.capture.own_records import OwnRecords
from formtalk.service.capture.requests import Requests, SearchRecords
from formtalk.service.desk.browsing import Browsing
from formtalk.service.desk.program_records import Fetching
from formtalk.store import backup, tables, upgrading
from formtalk.store.desk.browsing import Selection
from formtalk.store.desk.record_pages import Wanted
from formtalk.store.searching import search_entries
from tests.support.imported import import_records
from tests.support.sites import add_user, make_site, save_record

FORM = """
id: claim
title: Expense claim
fields:
  - {name: note}
  - {name: cost, type: money, currency: USD}
  - {name: fee, type: money, currency: PLN}
  - {name: weight, type: number, unit: kg}
  - {name: born, type: date}
  - {name: seen, type: datetime}
  - {name: at, type: time}
  - {name: paid, type: boolean}
"""
NOTES = {
    "किताब": ["किताब"],
    "एक बात है": ["बात"],
    "مُحَمَّد أحمد ٢٠٤٨": ["محمد", "مُحَمَّد", "احمد", "محـــمد", "2048"],
    "שָׁלוֹם": ["שלום"],
    "ฉันชอบกินข้าว": ["ข้าว", "กินข้าว", "ข้าว ฉัน"],
    "เสื้อสีขาว": ["ขาว"],
    "東京タワーへ行く": ["東京", "タワー", "ﾀﾜｰ", "行"],
    "京都の東": ["京都", "京都の東"],
    "我在北京大学学习Python": ["北京大学", "python 学习"],
    "北京大雨，去大学": ["大雨"],
    "山田 太郎": ["山田太郎", "太郎 山田"],
    "서울에서 만나요": ["서울"],
    "On fire 🔥 👍🏽": ["🔥", "👍", "fire🔥"],
    "Paid 7,250.00 on 9 June 2020, v1.2": ["7250", "7.250,00", "2020-06-09", "June 9, 2020", "v1.2", "june"],
    "x" * 5_000: ["x" * 5_000],
}
NOWHERE = ["???", "🎉", "$", "\u0301", "\u200b", "ताब", "東京都", "タワ東", "ข่าว"]


@pytest.fixture
def site(tmp_path, database_kind):
    (tmp_path / "claim.yaml").write_text(FORM)
    (tmp_path / "trip.yaml").write_text("{id: trip, title: 出張報告, fields: [{name: note}]}")
    return make_site(tmp_path, forms_dir=tmp_path)


def at_the_desk(site, words):
    return [row.record for row in Browsing(site, OPERATOR).table(Selection("claim", words=words)).rows]


def mine(site, owner, words):
    return [one.record for one in OwnRecords(site, owner).mine(words)]


def over_rest_and_mcp(site, caller, words):
    return [record for record, _ in Fetching(site, caller).page(Wanted(words=words)).records]


def notes(found):
    return [record.values["note"] for record in found]


def test_every_script_is_found_by_its_words_and_no_others_at_every_door(site):
    ada = add_user(site, "ada")
    for note in NOTES:
        save_record(site, ada, "claim", {"note": note})
    expected = {words: [note] for note, queries in NOTES.items() for words in queries} | {one: [] for one in NOWHERE}
    assert {words: notes(at_the_desk(site, words)) for words in expected} == expected
    assert {words: notes(mine(site, ada, words)) for words in expected} == expected
    assert {words: notes(over_rest_and_mcp(site, ada, words)) for words in expected} == expected


@pytest.mark.parametrize(
    ("said", "note"),
    [("बात", "एक बात है"), ("محمد", "مُحَمَّد"), ("ข้าว", "ฉันชอบกินข้าว"), ("東京", "東京タワー"), ("$1,032.50", "1032.50")],
)
def test_recall_in_chat_opens_the_one_record_that_has_the_words(site, said, note):
    ada = add_user(site, "ada")
    wanted, *_ = (save_record(site, ada, "claim", {"note": one}) for one in (note, "किताब 京都の東"))
    opened = Requests(site, ada).handle(f"edit my {said} claim")
    assert Drafting(site, ada).view(opened.draft_id).record == wanted


def test_recall_by_no_words_opens_nothing(site):
    ada = add_user(site, "ada")
    save_record(site, ada, "claim", {"note": "Taxi"})
    assert Requests(site, ada).run(SearchRecords(words="???")).text == "I found no record like “???” that you can edit."


@pytest.mark.parametrize("locale", ["en-US", "en-GB", "en-IN", "de-DE", "de-CH", "fr-FR", "pl-PL", "ar-EG", "ja-JP"])
def test_each_value_typed_as_the_table_shows_it_finds_its_record_alone(site, locale):
    first = {"cost": "1032.50", "fee": "20.50", "weight": 1234567.125, "born": "1957-05-04", "paid": True}
    second = {"cost": "50.00", "fee": "50.20", "weight": 0.00001, "born": "1957-04-05", "paid": False}
    first |= {"seen": "2026-04-05T14:30", "at": "00:05:09"}
    second |= {"seen": "2026-05-04T09:14", "at": "14:02"}
    import_records(site, "claim", [first, second])
    rows = Browsing(site, replace(OPERATOR, locale=locale)).table(Selection("claim")).rows
    shown = {row.shown(name): [row.record] for row in rows for name in first}
    shown |= {" ".join(words.split()): found for words, found in shown.items()}  # a keyboard has only the plain space
    assert {words: at_the_desk(site, words) for words in shown} == shown


def test_a_value_is_found_as_it_is_stored_and_by_its_parts(site):
    found = import_records(site, "claim", [{"cost": "1032.50", "born": "1957-05-04", "seen": "2026-02-01T09:30"}])
    queries = ["1032.5", "1032", "1,032", "1957-05-04", "04.05.1957", "may 1957", "2026-02-01T09:30", "9:30"]
    assert [words for words in queries if at_the_desk(site, words) != found] == []


def test_my_records_are_found_by_the_beginnings_of_words_and_by_their_forms_title(site):
    ada, report, taxi = add_user(site, "ada"), "Quarterly running costs, 2026", "Taxi for 20"
    save_record(site, ada, "claim", {"note": report})
    save_record(site, ada, "trip", {"note": taxi})
    save_record(site, add_user(site, "bo"), "claim", {"note": report})
    expected = {words: [report] for words in ("quarter", "runn", "runs", "Expense claim", "claims", "exp QUART")}
    expected |= {"出張": [taxi], "報告 tax": [taxi], "20": [taxi], "for": [taxi], " ": [taxi, report]}
    expected |= {"arterly": [], "expense taxi": [], "張出": [], "%": []}
    assert {words: notes(mine(site, ada, words)) for words in expected} == expected
    assert at_the_desk(site, "quart") == at_the_desk(site, "expense") == []


def test_an_upgrade_indexes_every_record_afresh_a_few_at_a_time(site, tmp_path, monkeypatch):
    texts = ["किताब", "एक बात", "long " * 200, "مُحَمَّد", "ฉันชอบกินข้าว", "京都の東"]
    saved = import_records(site, "claim", [*({"note": text} for text in texts), {"cost": "1032.50"}])
    back_to_the_first_release(site)
    batches, write = [], search_entries.write

    def counting(connection, entries):
        batches.append(list(entries))
        write(connection, batches[-1])

    monkeypatch.setattr(search_entries, "write", counting)
    monkeypatch.setattr(search_entries, "_MOST_RECORDS", 3)
    monkeypatch.setattr(search_entries, "_MOST_CHARACTERS", 500)
    upgraded = make_site(tmp_path, forms_dir=tmp_path)
    assert [len(batch) for batch in batches] == [2, 1, 3, 1]
    expected = {"बात": [saved[1]], "محمد": [saved[3]], "ข้าว": [saved[4]], "東京": [], "$1,032.50": [saved[6]]}
    assert {words: at_the_desk(upgraded, words) for words in expected} == expected


def test_an_upgrade_that_is_cut_short_is_made_whole_at_the_next_start(site, tmp_path, monkeypatch):
    saved = import_records(site, "claim", [{"note": "Taxi"}] * 2)
    back_to_the_first_release(site)
    write = search_entries.write

    def failing(connection, entries):
        write(connection, entries)
        raise KeyboardInterrupt

    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr(search_entries, "_MOST_RECORDS", 1)
        patched.setattr(search_entries, "write", failing)
        make_site(tmp_path, forms_dir=tmp_path)
    assert at_the_desk(make_site(tmp_path, forms_dir=tmp_path), "taxi") == saved[::-1]


def back_to_the_first_release(site):
    """The tables of the first migration, with the site's records and an index that holds none of today's terms."""
    with site.database.restructuring() as connection:
        kept = {
            one: connection.execute(one.select()).mappings().all() for one in (tables.form_versions, tables.records)
        }
        backup._drop_tables(connection)
        upgrading.migrate(connection, upgrading.OLDEST)
        for table, rows in kept.items():
            then = [one["name"] for one in inspect(connection).get_columns(table.name)]
            connection.execute(table.insert(), [{name: row[name] for name in then} for row in rows])
        key = "rowid" if site.database.is_sqlite else "record_id"
        connection.exec_driver_sql(f"INSERT INTO record_search ({key}, words) SELECT id, 'stale' FROM records")
