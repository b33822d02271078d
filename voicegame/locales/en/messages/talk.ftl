### Small talk, in two to eight words, and wishes that the game cannot grant.

talk-welcome = You're welcome.
talk-other-table =
    { $easier ->
        [yes] Try an easier table?
       *[no] Try a harder table?
    }
# too_hard and too_easy are for when there is no other table to offer.
talk-remark =
    { $mood ->
        [pleased] Good for you.
        [upset] Chin up. Luck turns.
        [thinking] Take your time.
        [sorry] No harm done.
        [praise] Glad to hear it.
        [complaint] Sorry about that. "Help" lists what works.
        [suspicious] Every deal is fair. Bots cannot peek.
        [about_a_bot] Bots will be bots.
        [too_hard] Keep at it. "Tips" may help.
        [too_easy] Well played. Try the "rivals".
       *[understood] All right.
    }
# That it cannot, and the nearest thing that it can.
talk-cannot =
    { $wish ->
        [peek] Unplayed cards are secret. You can ask "what cards have been played".
        [swap] You get a new card only by playing one. "Hint" suggests which.
        [play_several] One card a turn. Name the first.
        [get_tokens] Tokens cannot be added. A "new game" starts with a full set.
        [rename] The bots keep their names. You can say "change my name".
       *[do_other_things] I only deal Ninety-Nine. "Help" lists what I can do.
    }
