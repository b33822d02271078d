date-month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
date-day = { $day } de { date-month }
date-moment =
    { $ago ->
        [0] hoy, { $hour }:{ $minute }
        [1] ayer, { $hour }:{ $minute }
       *[other] el { $day }
    }
