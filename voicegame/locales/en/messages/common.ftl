# $first is the first letter of the last item, for languages whose "and" or "or" depends on it.
common-list =
    { $joint ->
        [and] { $head } and { $last }
        [or] { $head } or { $last }
       *[plain] { $head }, { $last }
    }
common-sentence = { CAP($words) }.
common-label = { CAP($words) }
common-verbatim = { $words }
common-quoted = "{ $words }"
common-numbered = { $number }, { $label }

## Answers. In any message, .also lists other words to listen for, between upright bars.

common-yes = Yes
    .also = okay | sure
common-no = No
    .also = i don't think so
common-question-help =
    { $yes_no ->
        [yes] { $question } Say "yes" or "no", or "cancel".
       *[no] { $question } "Cancel" closes this question.
    }
    .touch = { $question }
common-did-you-mean =
    { $intent ->
        [undo] Undo your last move?
        [quit] Quit?
        [leave] Leave the table?
       *[other] Are you sure?
    }
# $words are a command, for a sentence that was nearly understood.
common-perhaps = Did you mean "{ $words }"?
common-cancelled = Cancelled.
# After "no" to quitting, resigning and the like. What the player can do next follows it.
common-staying = All right.

## When a command cannot be obeyed. Words in quotes must be commands of your language.

common-not-understood = I did not understand. Say "help".
common-too-long = That line is too long. The most is { $most } characters.
common-no-question = No question is open.
common-which-card = Which card?
common-say-help = Say "help".
    .touch = { "" }
common-say-menu = Say menu.
common-starting = Ninety-Nine is starting.
common-not-here = That cannot be done from here.
common-elsewhere =
    { $topic ->
        [game] No game is under way. Say "help".
        [tutorial] That is for the lessons. Say "tutorial".
        [online] That is for an online table.
        [lobby] That is for an online table, between games.
        [menu] That is in the menu. Say "menu".
       *[here] Not now. Say "help".
    }
common-nothing-earlier = Nothing earlier.
common-nothing-later = Nothing later.
