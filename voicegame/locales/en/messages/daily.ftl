daily-title = the deal of { $day }
daily-new =
    { $kind ->
        [first] The deal of { $day }, the same for everyone. Three tokens each, against Robin. Your first try counts, with no hints or undo.
        [practice] The deal of { $day }, for practice.
       *[usual] The deal of { $day }. Three tokens each.
    }
daily-choices = Best choices: { $best } of { $choices }.
daily-streak =
    { $days ->
        [1] Streak: one day.
       *[other] Streak: { $days } days.
    }
daily-outcome =
    { $won ->
        [yes] Won, with { $left } left.
       *[no] Lost.
    }
daily-done = You have played this deal.
daily-share = Share
daily-replay = Replay
    .also = play it again | practise | practice | rematch
daily-share-heading = Ninety-Nine, the deal of { $day }, { $year }.
daily-nothing-to-share = There is no result to share yet. Say "deal of the day".
daily-no-aids = No hints or undo on the first try.
daily-cannot-delete = That is your first try at today's deal. You can finish it, or resign.
daily-waiting = The deal of the day is waiting.
