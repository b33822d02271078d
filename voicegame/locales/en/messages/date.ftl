date-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
date-day = { date-month } { $day }
date-moment =
    { $ago ->
        [0] today at { $hour }:{ $minute }
        [1] yesterday at { $hour }:{ $minute }
       *[other] { $day }
    }
