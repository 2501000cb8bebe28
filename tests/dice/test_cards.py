from collections import Counter

from bot.dice.cards import DECK_SIZE, card_name, draw_card, is_club, is_joker


def test_the_deck_has_52_different_cards_and_two_jokers():
    names = Counter(map(card_name, range(DECK_SIZE)))
    assert names.pop("Joker") == 2
    ranks = [*"23456789JQKA", "10"]
    assert names == Counter(rank + suit for rank in ranks for suit in "♠♥♦♣")


def test_clubs_and_jokers_are_what_their_names_say():
    for card in range(DECK_SIZE):
        assert is_club(card) == card_name(card).endswith("♣")
        assert is_joker(card) == (card_name(card) == "Joker")


def test_each_card_that_is_left_has_one_face_of_the_die():
    dealt, sides_seen = {0, 17, 53}, set()

    def showing(face):
        return lambda sides: sides_seen.add(sides) or face

    drawn = [draw_card(showing(face), dealt) for face in range(1, 52)]
    assert sorted(drawn) == sorted(set(range(54)) - dealt)
    assert sides_seen == {51}
