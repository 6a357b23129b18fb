from playwright.sync_api import expect


def judge(phone, word):
    phone.page.get_by_role("textbox").fill(word)
    phone.tap("Judge it")
    return phone.page.locator("#answer")


def test_the_judge_works_with_no_game(phone):
    phone.go("/judge")
    expect(judge(phone, "geese")).to_contain_text("It counts!")
    expect(phone.page.locator(".definition")).to_contain_text("bird")
    expect(judge(phone, "nasa")).to_contain_text("NASA is an acronym")
    expect(judge(phone, "recieve")).to_contain_text("Did you mean RECEIVE?")
    expect(judge(phone, "wabble")).to_contain_text("You decide")
    expect(judge(phone, "yo-yo")).to_contain_text("hyphen")
    for odd in ("", "..", "a/b?c#d"):
        expect(judge(phone, "cat")).to_contain_text("It counts!")
        expect(judge(phone, odd).locator(".note")).to_be_visible()


def test_a_look_up_from_a_table_shows_in_its_log(phone):
    phone.sit("gumball", rules={"proper_nouns": False}).tap("Menu")
    phone.unfold_menu()
    phone.page.get_by_role("link", name="Word judge").tap()
    expect(judge(phone, "ohio")).to_contain_text("It does not count")
    phone.page.get_by_role("link", name="Back to the table").tap()
    expect(phone.news).to_contain_text("Someone looked up OHIO")
