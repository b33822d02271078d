thread-who-played =
    { $own ->
        [yes] Vous avez
       *[no] { $name } a
    } joué { FORM($move, "a") }
thread-over = { thread-who-played } : { $total }, au-delà de { $over }.
thread-hit = { thread-who-played } : { $total } pile, et ce sont les autres qui paient.
thread-no-loss =
    { $own ->
        [yes] Vous n'avez perdu aucun jeton.
       *[no] { $name } n'a perdu aucun jeton.
    }
thread-no-other-loss = Personne d'autre n'a perdu de jeton.
thread-played = { thread-who-played }.
thread-skipped =
    { $own ->
        [yes] Votre tour a donc sauté.
       *[no] { $name } a donc passé son tour.
    }
thread-change = Le total est passé de { $before } à { $total }.
thread-new-round = Cela a fini la manche : nouvelles cartes, et total à 0.
thread-would-skip = { $name } passerait son tour.
thread-would-reverse = Le jeu change de sens, vers { $name }.
thread-no-skip = Aucun tour n'a sauté.
thread-nothing-drawn = Rien de pioché depuis la donne.
thread-no-picture = Vous n'avez pas de figure. { $held }
thread-play-instead = Reprendre la carte et jouer { FORM($move, "a") } ?
thread-was-played = Vous avez bien joué { FORM($move, "a") }.
thread-better = Mieux vaut { FORM($move, "the") }.
thread-good-move = C'était un bon coup.
thread-no-change = Le total est resté à { $total }.
thread-reversed = On joue dans l'autre sens.
