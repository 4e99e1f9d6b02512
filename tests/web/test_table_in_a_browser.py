"""An evening in Chromium: a window for the Narrator, and one for each of four phones."""

import time
from contextlib import closing

import pytest
from selenium.webdriver.common.by import By

from ledger.web.desk import Desk
from ledger.web.serving import DeskServer
from tests.accessibility import scrolls_sideways, serious_findings
from tests.publish.site.browser import PLAIN_HOST, set_width, start_chromium
from tests.web.room import HEROES, add_holders, stirs_of

_UNFOLD = """
const found = document.querySelector(arguments[0]);
for (let fold = found?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
return found;
"""


def soon(look):
    deadline = time.monotonic() + 20
    while not (found := look()):
        assert time.monotonic() < deadline, "it never came"
        time.sleep(0.03)
    return found


class Window:
    """It is loaded once. Whatever it learns of another's move, it learns by following the table."""

    def __init__(self, browser, address, width):
        browser.switch_to.new_window("window")
        self._browser, self._handle = browser, browser.current_window_handle
        set_width(self.browser, width, 500)
        browser.get(address)

    @property
    def browser(self):
        if getattr(self._browser, "in_front", None) is not self:
            self._browser.switch_to.window(self._handle)
            self._browser.in_front = self
        return self._browser

    def find(self, selector):
        return soon(lambda: self.browser.execute_script(_UNFOLD, selector))

    def sees(self, words):
        return soon(lambda: words in self.browser.execute_script("return document.body.innerText"))

    def fill(self, key, **answers):
        """An answer that has a button takes one tap, and any other is typed."""
        for name, value in answers.items():
            selector = f'[id="move-{key}"] [name="answer.{name}"]'
            if (control := self.find(selector)).tag_name == "select":
                control.find_element(By.XPATH, f'option[contains(., "{value}")]').click()
            elif control.get_dom_attribute("type") == "radio":
                self.find(f'{selector}[value="{value}"]').click()
            else:
                control.send_keys(str(value))

    def send(self, key):
        button = self.find(f'[id="move-{key}"] > button')
        assert self.browser.execute_script("window.isOld = true; return arguments[0].form.checkValidity()", button)
        button.click()
        soon(lambda: self.browser.execute_script("return !window.isOld && document.readyState === 'complete'"))
        assert self.browser.execute_script("return document.querySelector('.fault')?.innerText") is None

    def move(self, key, **answers):
        self.catch_up()
        self.fill(key, **answers)
        self.send(key)

    def catch_up(self):
        seen = "return document.getElementById('table').dataset.seen.split('/')[0]"
        soon(lambda: self.browser.execute_script(seen) == self._browser.campaign.revision())

    def value(self, selector):
        return self.find(selector).get_property("value")

    def is_sound(self):
        return (serious_findings(self.browser), scrolls_sideways(self.browser)) == ([], False)

    def hides_a_column(self):
        script = "return [...document.querySelectorAll('.wide')].some((each) => each.scrollWidth > each.clientWidth)"
        return self.browser.execute_script(script)


@pytest.fixture
def room(campaign):
    add_holders(campaign)
    with closing(DeskServer(Desk("campaign.db"))) as server, start_chromium() as browser:
        seats = server.open_seats("127.0.0.1")
        # A real phone has no secure context, and so lacks what a browser keeps for one.
        seats.host = seats.host.replace("127.0.0.1", PLAIN_HOST)
        browser.campaign = campaign
        narrator = Window(browser, server.address, 900)
        narrator.browser.get(f"{server.address.partition('/?')[0]}/table/story-points/seats")
        links = [narrator.find(f"#seat-{hero.lower()} .hash").text for hero in HEROES]
        phones = [Window(browser, link, 320) for link in links]
        soon(lambda: len(narrator.browser.find_elements(By.CSS_SELECTOR, ".tag.won")) == len(phones))
        narrator.find("main a.button").click()
        yield narrator, dict(zip(map(str.lower, HEROES), phones, strict=True))
        assert [entry for entry in browser.get_log("browser") if entry["level"] == "SEVERE"] == []


def test_an_auction_a_team_fight_a_bought_what_if_and_a_game_of_six_siders(campaign, room):
    narrator, phones = room
    for scene in (an_auction, a_team_fight, a_bought_what_if, six_siders):
        scene(campaign, narrator, phones)
    campaign.verify()


def an_auction(campaign, narrator, phones):
    ann, bob, cyd, dee = phones.values()
    dee.fill("spend:dee", type="A feat", text="Lifts a b")
    ann.move("propose:ann", type="A storyline", text="The moon is stolen")
    dee.sees("The moon is stolen")
    dee.browser.switch_to.active_element.send_keys("us")
    dee.browser.refresh()
    assert dee.value('[id="move-spend:dee"] [name="answer.text"]') == "Lifts a bus"
    dee.send("spend:dee")
    bob.move("contest:bob")
    bob.move("bid:bob", points=4)
    cyd.move("contribute:cyd", to="bob", points=1)
    ann.move("pass:ann")
    narrator.move("close")
    assert {pool.holder: pool.points for pool in campaign.story_points.show().pools}["Cyd"] == 19


def a_team_fight(campaign, narrator, phones):
    narrator.fill("conflict", title="Lights out", foe="dusk")
    narrator.find('[id="move-conflict"] div:has(> label > [value=bob]) > button').click()
    narrator.send("conflict")
    for id, phone in phones.items():
        phone.move(f"commit:{id}", points=2)
    narrator.move("commit:dusk", points=3)
    assert campaign.story_points.show().conflict.sides[0].leader == "Bob"
    narrator.move("share:dusk", points=3)
    # Each bid is two taps, and the first outlasts the bids of the others.
    for id, phone in phones.items():
        phone.catch_up()
        phone.find(f'[id="move-share:{id}"] [type=radio][value="2"]').click()
    assert (narrator.is_sound(), phones["ann"].is_sound()) == (True, True)
    for id, phone in phones.items():
        phone.catch_up()
        assert "Dusk bid" not in phone.browser.page_source
        phone.send(f"share:{id}")
    for window in (narrator, *phones.values()):
        window.sees("Dusk bid 3")
    assert "BEGIN SEAL" in phones["ann"].browser.execute_script("return localStorage['receipts ann']")
    assert campaign.story_points.show().conflict is None


def a_bought_what_if(campaign, narrator, phones):
    phones["cyd"].move("redo:cyd", scene="scene 3")
    narrator.move("close")
    assert "Lights out" not in [scene.title for scene in campaign.story_points.scenes()]


def six_siders(campaign, narrator, phones):
    for rule in ("winning_score=1", "clever_headline_bonus=6"):
        campaign.rules.set(rule, reason="A game of one round")
    narrator.find('a[href="/table/six-siders"]').click()
    narrator.move("start", players="\n".join(HEROES))
    for phone in phones.values():
        phone.find('a[href$="/six-siders"]').click()
    while (table := campaign.six_siders.moves()).under_way:
        moves = {each.key: each for each in table.moves if each.by}
        move = moves.get("pass") or next(iter(moves.values()))
        answers = {"bid": {"tokens": move.fields and move.fields[0].least}, "announce": {"text": "Saved!"}}
        phones[move.by[0]].move(move.key, **(answers | {"vote": {"clever": True}}).get(move.key, {}))
        assert not phones[move.by[0]].hides_a_column()
    stirs = stirs_of(campaign)
    assert len(stirs) > 1
    assert {len(stir.split()) for stir in stirs} == {6}
