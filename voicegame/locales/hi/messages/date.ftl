date-month =
    { $month ->
        [1] जनवरी
        [2] फ़रवरी
        [3] मार्च
        [4] अप्रैल
        [5] मई
        [6] जून
        [7] जुलाई
        [8] अगस्त
        [9] सितंबर
        [10] अक्टूबर
        [11] नवंबर
       *[12] दिसंबर
    }
date-day = { $day } { date-month }
date-moment =
    { $ago ->
        [0] आज { $hour }:{ $minute } पर
        [1] कल { $hour }:{ $minute } पर
       *[other] { $day } को
    }
