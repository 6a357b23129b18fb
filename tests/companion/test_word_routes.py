import csv
import io

import pytest

from tests.support.tables import ApiTable
from tests.support.words import ids_for

UNUSUAL = "That is an unusual word, but big dictionaries have it, so it counts."


def play(table, *words):
    for word in words:
        table.move("word", cards=list(word))


def sheet(table, part="words"):
    games = table.client.get(f"{table.url}/words").json["games"]
    return [{player["name"]: [word["word"] for word in player[part]] for player in game["players"]} for game in games]


def everything_shown(table):
    return "".join(table.client.get(table.url + path).text for path in ("", "/log", "/words"))


def rows(table):
    answer = table.client.get(f"{table.url}/words.csv")
    assert answer.mimetype == "text/csv"
    assert answer.data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(answer.data.decode("utf-8-sig"))))


@pytest.mark.parametrize("typed", ["/", "%2F", "//cat", "cat/"])
def test_a_slash_is_called_a_symbol(client, typed):
    answer = client.get(f"/api/words/{typed}")
    assert (answer.status_code, answer.json["error"]["code"]) == (422, "symbol")


@pytest.mark.parametrize(
    ("cards", "verdict", "boost"),
    [
        (["R:red", "*:A", "T:red"], "valid", "one_color"),
        (["T:red", "R:blue", "A:green", "I:yellow", "N:orange"], "valid", "five_color"),
        (["R:red", "A:blue", "T:red"], "valid", None),
        (["X:red", "Q:red", "Z:red"], "invalid", None),
        ([f"{letter}:red" for letter in "GUMBALL"], "valid", None),
    ],
)
def test_cards_get_a_verdict_and_a_boost_with_no_table(client, cards, verdict, boost):
    said = client.post("/api/lookups", json={"cards": cards}).json
    assert (said["verdict"], said["boost"]) == (verdict, boost)


def test_scanned_ids_can_be_looked_up(client):
    assert client.post("/api/lookups", json={"cards": ids_for("HOUSE")}).json["word"] == "HOUSE"


def test_cards_are_judged_under_a_tables_rules(client):
    table = ApiTable(client, rules={"wild_boosts": False}, house_words={"allow": "xqz"})

    def boost(*cards):
        return client.post(f"{table.url}/lookups", json={"cards": cards}).json["boost"]

    assert boost("R:red", "*:A", "T:red") is None
    assert boost("X:red", "Q:red", "Z:red") == "one_color"


@pytest.mark.parametrize(
    ("body", "status"), [({}, 400), ({"word": "cat", "cards": ["C"]}, 400), ({"cards": []}, 422), ({"word": ""}, 422)]
)
def test_a_look_up_needs_a_word_or_cards(client, body, status):
    assert client.post("/api/lookups", json=body).status_code == status


@pytest.mark.parametrize(
    ("word", "page"),
    [("isthmus", "isthmus"), ("QANAT", "qanat"), ("akron", "Akron"), ("cat", None), ("sexy", None), ("recieve", None)],
)
def test_wiktionary_is_offered_for_a_clean_word_with_no_meaning_and_never_at_a_table(client, word, page):
    link = client.post("/api/lookups", json={"word": word}).json["wiktionary"]
    assert link == (page and f"https://en.wiktionary.org/wiki/{page}#English")
    for game in ("gumball", "rumble"):
        assert client.post(f"{ApiTable(client, game).url}/lookups", json={"word": word}).json["wiktionary"] is None


@pytest.mark.parametrize(
    ("word", "why"),
    [
        ("WHOM", None),
        ("GEESE", None),
        ("ISTHMUS", None),
        ("QOPH", UNUSUAL),
        ("OHIO", "OHIO is a place, and places count."),
    ],
)
def test_a_reason_is_given_only_when_it_may_surprise(client, word, why):
    assert client.post("/api/lookups", json={"word": word}).json["why"] == why
    table = ApiTable(client)
    play(table, word)
    assert table.state["log"][-1]["details"] == ([why] if why else [])


def test_a_plain_slip_gets_its_correction_for_a_reason(client):
    assert client.post("/api/lookups", json={"word": "becos"}).json["why"] is None
    table = ApiTable(client)
    play(table, "BECOS")
    assert table.state["log"][-1]["details"][0] == "Did you mean BECAUSE?"


@pytest.mark.parametrize(
    ("word", "stored"),
    [
        ("WTF", {"explanation": "WTF is an acronym, so it doesn't count.", "suggestion": "NIGER"}),
        ("NIGR", {"explanation": "NIGR is not in the word list.", "suggestions": ["NIGER", "COFFLE", "NEAR"]}),
        ("ISTHMUSES", {"explanation": "ISTHMUSES is a form of ISTHMUS, so it counts."}),
    ],
)
def test_what_an_earlier_release_stored_is_repeated_only_if_it_is_fit(client, word, stored):
    table = ApiTable(client)
    play(table, word)
    saved = client.get(f"{table.url}/download").json
    saved["log"][0]["events"][0] |= stored
    client.delete(table.url)
    imported = client.post("/api/tables/import", json=saved)
    assert imported.status_code == 201
    shown = "".join(client.get(f"/api/tables/{imported.json['id']}{path}").text for path in ("", "/log", "/words"))
    assert [unfit for unfit in (word, "NIGER", "COFFLE", "ISTHMUS") if unfit in shown] == []


@pytest.mark.parametrize("word", ["WTF", "STFU", "NIGR", "RECIEVE", "ISTHMUS", "COFFLES", "ZINDLE", "QANAT"])
@pytest.mark.parametrize("allow", [True, False])
def test_a_word_that_is_not_known_to_be_fit_is_never_repeated(client, word, allow):
    table = ApiTable(client, players=["Mum", "Dad"])
    assert not client.post(f"{table.url}/lookups", json={"word": word}).json["may_show"]
    play(table, word)
    if table.state["pending"]:
        assert "".join(tile["letter"] for tile in table.state["pending"]["tiles"]) == word
    if table.state["pending"] or table.state["ruling"]["stands"] != allow:
        table.move("vote", allow=allow)
    assert word.removesuffix("S") not in everything_shown(table)
    table.move("undo")
    assert word not in client.get(f"{table.url}/log").text
    assert [entry for entry in table.state["log"] if entry.get("tiles")] == []


def test_a_house_word_is_repeated_though_it_has_no_meaning(client):
    table = ApiTable(client, players=["Mum", "Dad"], house_words={"allow": "zorp"})
    assert client.post(f"{table.url}/lookups", json={"word": "zorp"}).json["may_show"]
    play(table, "ZORP")
    assert table.state["log"][-1]["text"] == "Mum’s ZORP counts"


def test_this_weeks_spellings_earn_a_star_and_the_sheet_says_who_found_which(client):
    table = ApiTable(client, players=["Mum", "Dad"], house_words={"allow": "island, eight, reign", "reject": "cat"})
    play(table, "EIGHT", "EIGHT", "QANAT")
    table.move("vote", allow=True, remember=True)
    play(table, "QANAT")
    stars = [entry["star"] for entry in table.state["log"] if entry["kind"] == "word"]
    assert stars == [True, True, False, False]
    assert client.get(f"{table.url}/words").json["games"][0]["spellings"] == [
        {"word": "EIGHT", "found_by": ["Mum", "Dad"]},
        {"word": "ISLAND", "found_by": []},
        {"word": "REIGN", "found_by": []},
    ]
    assert rows(table)[0]["Note"] == "This week’s spelling"


def test_an_overruled_spelling_loses_its_star(client):
    table = ApiTable(client, players=["Mum", "Dad"], house_words={"allow": "eight"})
    play(table, "EIGHT")
    table.move("vote", allow=False)
    assert not table.state["log"][-1]["star"]
    play(table, "CAT")
    assert client.get(f"{table.url}/words").json["games"][0]["spellings"] == [{"word": "EIGHT", "found_by": []}]


def test_a_table_starts_with_house_words_or_not_at_all(client):
    table = ApiTable(client, house_words={"allow": "zorp", "reject": "cat"})
    assert table.state["house_words"] == [{"word": "CAT", "allow": False}, {"word": "ZORP", "allow": True}]
    for game, cause in (("gumball", "apostrophe"), ("rumble", "no house words")):
        body = {"game": game, "players": ["A", "B"], "house_words": {"allow": "can't"}}
        assert cause in client.post("/api/tables", json=body).json["error"]["message"]
    assert client.application.extensions["store"].table_ids() == [table.id]


def test_undo_is_not_offered_for_the_house_words_that_a_table_began_with(client):
    table = ApiTable(client, house_words={"allow": "zorp"})
    assert table.state["undo"] is None
    assert table.move("house_words", allow="blip")["undo"] == "the new house words"
    assert table.move("undo")["undo"] is None


def test_the_spreadsheet_has_each_word_with_its_meaning_and_each_slip_with_its_correction(client):
    table = ApiTable(client, rules={"free_retry": True})
    play(table, "RECIEVE", "RECEIVE", "NASA")
    table.move("word", cards=["C:red", "A:red", "T:red"])
    slip, mended, nasa, cat = rows(table)
    assert (slip["Player"], slip["Word"], slip["Counted"], slip["Correction"]) == ("Mum", "RECIEVE", "no", "RECEIVE")
    assert slip["Meaning"] == mended["Meaning"] != ""
    assert "acronym" in nasa["Note"]
    assert nasa["Correction"] == ""
    assert (cat["Player"], cat["Counted"], cat["Note"]) == ("Gran", "yes", "One-colour boost")
    assert "purrs" in cat["Meaning"]
    assert sheet(table, "to_learn") == [{"Mum": ["RECEIVE"], "Gran": []}]


def test_a_grown_up_word_counts_but_is_not_taken_home(client):
    table = ApiTable(client, players=["Mum", "Dad"])
    play(table, "SEXY", "DOG")
    assert sheet(table) == [{"Mum": [], "Dad": ["DOG"]}]
    assert [player["counted"] for player in client.get(f"{table.url}/words").json["games"][0]["players"]] == [1, 1]


def test_the_sheet_follows_votes_and_undo_and_outlasts_a_rematch(client):
    table = ApiTable(client, players=["Mum", "Dad"])
    play(table, "DOG", "SHIT", "PIG")
    table.move("undo")
    play(table, "HEN")
    table.move("vote", allow=False)
    table.move("pass")
    play(table, "GUMBALL")
    table.move("rematch")
    play(table, "OWL", "WABBLE")
    assert sheet(table) == [{"Mum": ["DOG", "GUMBALL"]}, {"Dad": ["OWL"]}]
    assert [(row["Game"], row["Counted"]) for row in rows(table)] == [
        ("1", "yes"),
        ("1", "no"),
        ("1", "yes"),
        ("2", "yes"),
    ]


@pytest.mark.parametrize("name", ["=1+1", "+44", "-x", "@SUM(A1)", "007", "1/2", "May 3", "true", "＝A1"])
def test_a_name_that_a_spreadsheet_would_work_out_stays_text(client, name):
    table = ApiTable(client, players=[name, "Dad"])
    play(table, "CAT")
    assert rows(table)[0]["Player"] == f"'{table.state['players'][0]}"


@pytest.mark.parametrize("name", ["Zoë", "小明", 'Al, "Ace"; Jr', "May", "Player 1"])
def test_any_other_name_is_left_as_it_is(client, name):
    table = ApiTable(client, players=[name, "Dad"])
    play(table, "CAT")
    assert rows(table)[0]["Player"] == name


def test_rumble_has_no_words(client):
    assert client.get(f"{ApiTable(client, 'rumble').url}/words").json["error"]["code"] == "no_words"


@pytest.mark.parametrize("allow", [True, False])
def test_no_vote_puts_a_grown_up_word_on_a_screen_or_a_sheet(client, allow):
    table = ApiTable(client, players=["Mum", "Dad"])
    play(table, "BOOBS")
    table.move("vote", allow=allow)
    assert not client.post(f"{table.url}/lookups", json={"word": "boobs"}).json["may_show"]
    for path in ("", "/log", "/words", "/words.csv"):
        assert "BOB" not in client.get(table.url + path).text.replace("BOOB", "BOB")


@pytest.mark.parametrize("word", ["SYZYGY", "ZINDLE"])
def test_an_obscure_word_that_the_table_turns_down_is_only_in_the_spreadsheet(client, word):
    table = ApiTable(client, players=["Mum", "Dad"])
    play(table, word)
    table.move("vote", allow=False)
    assert word not in everything_shown(table)
    assert [row["Word"] for row in rows(table)] == [word]


@pytest.mark.parametrize(("retry", "is_meant"), [("CAUGHT", True), ("PIG", False)])
def test_a_retry_that_is_close_to_the_slip_is_the_word_meant(client, retry, is_meant):
    table = ApiTable(client, rules={"free_retry": True})
    play(table, "CORT", retry)
    assert (rows(table)[0]["Correction"] == retry) is is_meant


def test_a_look_up_at_a_table_offers_its_house_words(client):
    table = ApiTable(client, house_words={"allow": "caught"})
    assert client.post(f"{table.url}/lookups", json={"word": "cort"}).json["suggestion"] == "CAUGHT"


def review(client, text):
    answer = client.post("/api/word-lists", json={"text": text}).json
    ticked, unticked = (" ".join(w["word"] for w in answer["words"] if w["keep"] is keep) for keep in (True, False))
    return ticked, unticked, answer["left_out"]


def test_names_short_forms_and_headings_in_a_pasted_list_start_unticked(client):
    text = "Hi, Mrs Patel Okonjo\nWeek III words:\nTue no III\nisland freind don't sexy shit's"
    assert review(client, text) == (
        "ISLAND",
        "HI MRS PATEL OKONJO TUE NO III FREIND WEEK WORDS",
        ["“DON'T” (no card for an apostrophe)", "a rude word", "a rude word"],
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("#1 eight\n# 2 reign\n#weight", "EIGHT REIGN WEIGHT"),
        ("Dear parents,\n1. friend\n2) baby(ies)\n- eight\nPlease practise.", "FRIEND BABY BABIES EIGHT"),
        ("because:\n2. island:\nthough: even so", "BECAUSE ISLAND THOUGH EVEN"),
        ("accident(ally), forward(s)", "ACCIDENT ACCIDENTALLY FORWARD FORWARDS"),
        ("equip (–ped, –ment)\nbusy/business\nrun (fast)", "EQUIP EQUIPPED EQUIPMENT BUSY BUSINESS RUN FAST"),
        ("baby(ies) make (-ing) carry (-ed) hop (-ing)", "BABY BABIES MAKE MAKING CARRY CARRIED HOP HOPPING"),
        ("box(es) fly(s) plan (-ed) like(d) be (-ing)", "BOX BOXES FLY FLIES PLAN PLANNED LIKE LIKED BEING"),
        ("begin (-ing) happy (-ly, -ness) knife(ves)", "BEGIN BEGINNING HAPPY HAPPILY HAPPINESS KNIFE KNIVES"),
        ("gentle (-ly) fame (-ous) child(ren) lie (-ing)", "GENTLE GENTLY FAME FAMOUS CHILD CHILDREN LIE LYING"),
    ],
)
def test_a_list_as_teachers_write_it(client, text, words):
    assert review(client, text)[0] == words


@pytest.mark.parametrize(("text", "word"), [("sheep(s)", "SHEEP"), ("run (-ed)", "RUN"), ("zorp(ing)", "ZORP")])
def test_a_list_never_invents_a_word(client, text, word):
    table = ApiTable(client)
    table.move("house_words", allow=text)
    assert table.state["house_words"] == [{"word": word, "allow": True}]
    assert table.state["log"][-1]["details"][1].startswith(f"1 word left out: “{word}” with -")


def test_too_long_a_paste_is_told_what_to_do(client):
    answer = client.post("/api/word-lists", json={"text": "because " * 3000})
    assert answer.status_code == 413
    assert "Copy just the words" in answer.json["error"]["message"]
