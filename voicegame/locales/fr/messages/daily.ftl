daily-title = la donne du { $day }
daily-new =
    { $kind ->
        [first] La donne du { $day }, la même pour tout le monde. Trois jetons chacun, contre Robin. Le premier essai compte, sans conseil ni annulation.
        [practice] La donne du { $day }, pour s'entraîner.
       *[usual] La donne du { $day }. Trois jetons chacun.
    }
daily-choices = Meilleurs choix : { $best } sur { $choices }.
daily-streak =
    { $days ->
        [1] Série : un jour.
       *[other] Série : { $days } jours.
    }
daily-outcome =
    { $won ->
        [yes] Victoire, avec { $left }.
       *[no] Défaite.
    }
daily-done = Vous avez déjà joué cette donne.
daily-share = Partager
daily-replay = Rejouer
    .also = s'entraîner | revanche
daily-share-heading = Quatre-vingt-dix-neuf, la donne du { $day } { $year }.
daily-nothing-to-share = Il n'y a pas encore de résultat à partager. Dites « donne du jour ».
daily-no-aids = Ni conseil ni annulation au premier essai.
daily-cannot-delete = C'est votre premier essai à la donne du jour. Vous pouvez le finir, ou abandonner.
daily-waiting = La donne du jour vous attend.
