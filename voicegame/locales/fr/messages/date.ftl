date-month =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
date-day =
    { $day ->
        [one] 1er
       *[other] { $day }
    } { date-month }
date-moment =
    { $ago ->
        [0] aujourd'hui à { $hour } h { $minute }
        [1] hier à { $hour } h { $minute }
       *[other] le { $day }
    }
