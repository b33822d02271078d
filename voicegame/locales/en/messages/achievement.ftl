achievement-title =
    { $which ->
        [first-win] First win
        [full-set] Full set
        [hat-trick] Hat trick
        [giant-killer] Giant killer
        [sharpshooter] Sharpshooter
        [halfway] Halfway up
        [champion] Champion
        [perfect-day] Perfect day
        [back-door] Back door
        [clean-sweep] Clean sweep
        [steady-hand] Steady hand
        [untouched] Untouched
        [comeback] Comeback
        [close-shave] Close shave
       *[last-standing] Last one standing
    }
achievement-deed =
    { $which ->
        [first-win] win a game
        [full-set] hit 33, 66 and 99 in one game
        [hat-trick] win three games in a row, above easy
        [giant-killer] beat a hard bot
        [sharpshooter] hit 99 in three rounds of one game
        [halfway] beat Servo, the fourth rival
        [champion] beat Omega, the last rival
        [perfect-day] make only best choices, at least eight, in a deal of the day
        [back-door] hit a milestone on the way down
        [clean-sweep] hit 33, 66 and 99 in one round
        [steady-hand] win from six tokens or more without going over
        [untouched] win from six tokens or more without losing one
        [comeback] win from four tokens behind
        [close-shave] start with six tokens or more, and win on your last
       *[last-standing] beat three or more bots at once
    }
achievement-described = { achievement-title }: { achievement-deed }.
achievement-new = New achievement! { $described }
achievement-several = New achievements: { AND($titles) }!
achievement-count = Achievements: { $held } of { $count }.
achievement-to-come = Still to earn, without hints or undo:
