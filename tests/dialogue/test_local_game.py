import pytest

from tests.engine.positions import legal_moves
from tests.support.conversation import Conversation, finish_game, game, move_words, said
from tests.support.household import recklessly
from voicegame.dialogue import openings
from voicegame.dialogue.effects import Download, RecordUndo
from voicegame.dialogue.inputs import DownloadEnded, DownloadProgressed, Failed, SavingChanged
from voicegame.dialogue.memory import Remembered
from voicegame.dialogue.records.statistics import statistics
from voicegame_models.game import Level
from voicegame_models.phrase import Phrase
from voicegame_models.sound import MissingModel
from voicegame_models.stored import Result

VOSK = MissingModel(name="vosk", purpose="listening", megabytes=41)


def test_undo_takes_back_the_replies_too_and_counts_as_assistance():
    talk = game()
    before = talk.view
    talk.say("five")
    assert talk.say("undo").startswith("Took back five of hearts. Your turn. Total 22.")
    assert talk.view == before
    assert talk.of_kind(RecordUndo) == [RecordUndo(2)]
    assert talk.session.memory.saves[0].assisted
    assert talk.say("undo") == "You have no move to take back."


def test_no_just_after_a_play_offers_to_take_it_back_without_assistance():
    talk = game("9S 5H KC")
    talk.say("five")
    assert talk.say("no") == "Take back five of hearts?"
    talk.say("yes")
    assert (talk.view.revision, talk.session.memory.saves[0].assisted) == (0, False)
    talk.wait(2)
    talk.say("five")
    talk.wait(30)
    assert talk.say("no") == "No question is open."


def test_go_back_in_a_game_asks_which():
    talk = game()
    assert talk.say("go back") == "Undo, or hear it again?"
    assert "Your turn. Total 22." in talk.say("hear it again")


def test_pause_holds_the_bots_and_continue_recaps():
    talk = game(patient=False)
    talk.type("five")
    talk.say("pause")
    assert talk.listen() + talk.wait(100) == ""
    assert talk.say("continue").startswith("Robin's turn. Total 27.")
    assert talk.listen().startswith("Robin plays")


def test_spoken_quit_and_new_game_are_confirmed():
    talk = game()
    assert talk.say("new game") == "Start a new game?"
    assert talk.say("quit") == "Quit?"
    assert talk.wait(11) == "All right. Still your turn. Total 22."
    talk.say("quit")
    assert '"continue"' in talk.say("yes")
    assert talk.session.closing


def test_a_new_game_keeps_the_unfinished_one():
    talk = game()
    talk.type("five")
    unfinished = talk.view
    assert talk.type("new game").startswith("Your unfinished game is kept")
    assert talk.type("menu").startswith("Saved. Menu: Continue")
    assert talk.say("older game").startswith("Continuing against Robin. Round 1. Robin played")
    assert talk.view == unfinished


def test_the_end_of_a_game_is_counted_and_another_is_offered():
    talk = game(tokens=3)
    finish_game(talk, recklessly)
    assert talk.lines[-1] == "Rematch, Review or Next rival?"
    assert talk.session.memory.saves == ()
    assert talk.say("statistics").startswith("Medium: 1 game, 0 wins.")
    assert talk.say("yes").startswith("New game against Robin on medium. 3 tokens each.")


def test_a_misheard_last_move_can_still_be_taken_back():
    talk = game(tokens=3)
    finish_game(talk, recklessly)
    talk.say("wrong")
    talk.say("yes")
    assert (talk.view.winner, talk.session.memory.results, len(talk.session.memory.saves)) == (
        None,
        (),
        1,
    )


def test_a_player_who_goes_out_chooses_what_follows():
    talk = game(bots=5, tokens=3, seed=2)
    finish_game(talk, recklessly)
    assert talk.lines[-1] == "Listen on, hear the result, or new game?"
    assert talk.say("hear the result").endswith("wins the game! Rematch, Review or Next rival?")
    assert sum(map(bool, talk.plays[-1].tokens)) == 1


def test_brief_is_offered_once_after_the_first_game():
    talk = game(tokens=3, remembered=Remembered())
    finish_game(talk)
    assert "say less" in talk.lines[-1]
    assert talk.say("no") == "Rematch, Review or Next rival?"
    talk.say("yes")
    finish_game(talk)
    assert sum("say less" in line for line in talk.lines) == 1


def test_statistics_keep_levels_and_assisted_games_apart():
    def result(won, level=Level.HARD, assisted=False):
        return Result(id="0" * 16, level=level, won=won, assisted=assisted, hits=(1, 0, int(won)))

    games = [result(True), result(True), result(False), result(True, assisted=True), result(True)]
    assert [*map(said, statistics([*games, result(False, None)]))] == [
        "Hard: 4 games, 3 wins. Streak 1, best 2. You hit 33 on 4 occasions, 99 on 3 occasions.",
        "Hard, with undo or hints: 1 game, 1 win. Streak 1, best 1. You hit 33 once, 99 once.",
        "Online: 1 game, 0 wins. You hit 33 once.",
    ]


def test_a_game_by_short_questions_becomes_the_usual_table():
    talk = Conversation(openings.Menu())
    assert talk.say("play offline") == 'How many opponents, from 1 to 5? Or say "change the rules".'
    assert talk.say("three") == "Easy, medium, hard or mixed?"
    assert talk.say("go back") == 'How many opponents, from 1 to 5? Or say "change the rules".'
    talk.type("2")
    assert talk.say("hard") == "3, 6, 9 or 12 tokens?"
    assert talk.say("five") == "3, 6, 9 or 12 tokens?"
    assert talk.say("six tokens").startswith("New game against Robin and Maya on hard. 6 tokens")
    assert talk.session.settings.opponents == (Level.HARD, Level.HARD)


def test_an_impossible_table_is_refused():
    talk = Conversation(openings.Menu())
    assert talk.type("play 7 bots") == "A game can have 1 to 5 opponents."
    assert talk.type("play 2 bots with 21 tokens") == "Tokens must be from 1 to 20."
    assert talk.type("total") == 'No game is under way. Say "help".'


def test_the_first_run():
    talk = Conversation(openings.Menu(), Remembered(missing_models=(VOSK,)))
    assert '"hello"' in talk.lines[-1]
    assert talk.say("hello").startswith("I hear you. Is this pace right?")
    assert talk.say("faster") == "220 words a minute. Is this pace right?"
    assert talk.say("yes") == "Is a screen reader running?"
    assert "download" in talk.say("no")
    assert not talk.of_kind(Download)
    assert talk.say("yes") == "Downloading in the background. Would you like the tutorial?"
    assert talk.of_kind(Download)
    assert talk.say("yes").startswith("Lesson 1.")
    assert talk.session.memory.progress.introduced
    spoken = [talk.give(DownloadProgressed(percent)) for percent in range(10, 100, 10)]
    assert [line for line in spoken if line] == ["Download 50 percent."]
    assert talk.give(DownloadEnded(Phrase("common-verbatim", words="It broke."))) == "It broke."
    talk.say("menu")
    assert "Improve recognition" in talk.say("more")


def test_every_step_of_the_first_run_can_be_skipped():
    talk = Conversation(openings.Menu(), Remembered(missing_models=(VOSK,)))
    replies = [talk.say("skip") for _ in range(5)]
    assert replies[-1].startswith("Menu:")
    assert not talk.of_kind(Download)


def test_play_alone_starts_a_game_from_the_menu_and_asks_for_the_card_in_one():
    talk = Conversation(openings.Menu())
    assert (talk.say("play") + talk.wait(2)).startswith("New game against")
    assert talk.say("play the") + talk.wait(2) == "Which card?"


def test_a_stray_word_does_not_break_off_a_game():
    assert game().type("hard") == "Start a new game?"


def test_a_failure_that_comes_again_leads_to_the_menu_and_is_explained_once():
    talk = game()
    assert talk.give(Failed()).startswith("Something went wrong")
    assert talk.give(Failed()).startswith("Saved. Menu: Continue")


def test_a_correction_is_never_a_second_move():
    talk = game("9S 5H KC")
    talk.say("five")
    talk.say("wrong")
    assert talk.say("i said nine") == "Take it back and play nine of spades?"
    assert talk.own_plays == ["5H"]


def test_nothing_plays_a_card_while_paused():
    talk = game()
    talk.say("pause")
    for words in ("purple umbrella", "purple monkey", "yes", "no king", "yes", "five", "pass"):
        talk.say(words)
    assert talk.own_plays == []
    talk.say("continue")
    talk.say("five")
    assert talk.own_plays == ["5H"]


def test_the_game_does_not_claim_to_be_saved_when_it_is_not():
    talk = game()
    talk.give(SavingChanged(works=False))
    assert "Saved" not in talk.type("quit")


def test_several_older_games_are_offered_by_number_and_unplayed_deals_are_not_kept():
    talk = game()
    talk.type("five")
    first = talk.view
    for _ in range(2):
        talk.type("play 2 bots")
        talk.type(move_words(legal_moves(talk.view.hand)[0]))
    talk.type("menu")
    assert "against Robin on medium, round 1, total 33, tokens" in talk.type("older game")
    talk.say("two")
    assert talk.view == first
    untouched = game()
    untouched.type("new game")
    assert len(untouched.session.memory.saves) == 1


def test_after_a_game_staying_on_says_what_can_come_next():
    talk = game(tokens=3)
    finish_game(talk)
    talk.type("bye")
    assert talk.type("no").startswith('All right. Say "new game", "review"')
    assert talk.press("right", "right") == "Rematch. Review."


def test_a_second_goodbye_quits_if_it_is_typed():
    talk = game()
    assert [talk.say("goodbye"), talk.say("goodbye"), talk.type("bye")][:2] == ["Quit?"] * 2
    assert talk.lines[-1].endswith("Goodbye.")


def test_a_question_about_a_milestone_gets_only_the_stakes():
    assert game().type("what happens if I go over 33") == "Go over 33, and you lose one token."


def test_each_bot_can_be_given_its_own_level_by_taps():
    talk = Conversation(openings.Menu())
    assert talk.tap("Play offline", "Three", "Mixed").endswith("Robin: easy, medium or hard?")
    assert talk.tap("Easy", "Easy", "Back").endswith("And Maya?")
    talk.say("a hard bot")
    assert "Robin on easy, Maya on hard, Oscar on medium. 6 tokens" in talk.tap("Medium", "Six")


def test_a_rematch_is_still_on_offer_after_the_review():
    talk = game(tokens=3)
    finish_game(talk, recklessly)
    assert "Better:" in talk.tap("Review")
    assert talk.tap("Rematch").startswith("New game against Robin on medium. 3 tokens each.")


@pytest.mark.parametrize(
    ("change", "rules", "tokens", "rising"),
    [("playroom rules", "playroom", 9, True), ("rising only on", "baazi", 9, True)],
)
def test_a_rematch_has_what_was_chosen_for_the_next_game(change, rules, tokens, rising):
    talk = game(tokens=3)
    talk.type(change)
    finish_game(talk, recklessly)
    talk.say("rematch")
    dealt = talk.view.rules
    assert (dealt.rule_set.name, dealt.tokens, dealt.rule_set.rising_only) == (
        rules,
        tokens,
        rising,
    )


def test_another_game_in_loose_words_is_at_the_same_table():
    talk = game(bots=2, tokens=1, total=98, hand="AS 5H KC")
    talk.type("ace as one")
    talk.type("go on then, deal us another one")
    assert (talk.view.winner, talk.view.tokens) == (None, (1, 1, 1))
