tutorial-lesson = Leçon { $number }. { $title }.
tutorial-position = Leçon { $number }. { $task }
tutorial-help = Dites « répéter », « conseil », « leçon suivante », « leçon précédente », « les leçons » ou « menu ».
    .touch = Les conseils et les autres leçons sont dans Options de la table.
tutorial-reminder = Dites « répéter » pour réentendre la consigne, ou « leçon suivante ».
    .touch = Les conseils et les autres leçons sont dans Options de la table.
tutorial-retry = Essayez encore.
tutorial-answer = La réponse est « { $move } ». À vous de jouer.
tutorial-no-undo = Il n'y a rien à annuler dans une leçon. Dites « répéter ».
    .touch = Il n'y a rien à annuler dans une leçon.
tutorial-paused = La leçon attendra. Dites « continuer ».
    .touch = La leçon attendra.
tutorial-no-such-lesson = Les leçons vont de 1 à { $last }.
tutorial-last-lesson = C'est la dernière leçon. Pour en sortir, dites « menu ».
    .touch = C'est la dernière leçon.
tutorial-confirm = Laisser cette partie pour suivre le tutoriel ?
tutorial-coached = Je vous signalerai les coups qui coûtent cher. Demandez un « conseil » quand vous voulez.
    .touch = Je vous signalerai les coups qui coûtent cher.
tutorial-end = Le tutoriel est terminé. Pour revoir vos coups, dites « analyse ».
    .touch = Le tutoriel est terminé.
tutorial-goodbye = Pour reprendre, ouvrez Ninety-Nine et dites « tutoriel ». Au revoir.
tutorial-try-rules = Faire une partie avec les règles { $name } ?
tutorial-word =
    { $intent ->
        [total] Total
        [hand] Ma main
       *[stop] Stop
    }
tutorial-what-now = Une partie, ou la leçon suivante ?
tutorial-play = Jouer une partie
    .also = une partie | partie | jouer
tutorial-go-on = Suite
tutorial-solved = Cet exercice est déjà réussi.
