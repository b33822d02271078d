### A game against bots.

game-bots = { AND($names) }, niveau { $level }
game-new =
    { $rising ->
        [yes] Nouvelle partie contre { LIST($opponents) }. { $tokens ->
            [1] un jeton
           *[other] { $tokens } jetons
        } par joueur, montée seule.
       *[no] Nouvelle partie contre { LIST($opponents) }. { $tokens ->
            [1] un jeton
           *[other] { $tokens } jetons
        } par joueur.
    }
game-resumed = On reprend contre { AND($names) }. Manche { $round }.
game-players = Vous jouez contre { LIST($opponents) }.
game-saved = Partie sauvegardée.
game-not-saved = Je ne peux pas sauvegarder : impossible d'écrire dans le dossier du jeu. Vous pouvez continuer à jouer.

game-help-card = Dites une carte, par exemple « { $rank } ».
game-help =
    { $quit ->
        [yes] Demandez « total », « ma main », « jetons » ou « conseil ». Il y a aussi « répéter », « règles », « menu », « quitter », et « commandes » pour le reste.
       *[no] Demandez « total », « ma main », « jetons » ou « conseil ». Il y a aussi « répéter », « règles », « menu », et « commandes » pour le reste.
    }
game-help-paused =
    { $quit ->
        [yes] Dites « continuer », « menu » ou « quitter ».
       *[no] Dites « continuer » ou « menu ».
    }
    .touch = Choisissez Continuer ou Menu.
game-help-over =
    { $quit ->
        [yes] Dites « nouvelle partie », « analyse », « statistiques », « menu » ou « quitter ».
       *[no] Dites « nouvelle partie », « analyse », « statistiques » ou « menu ».
    }
    .touch = La partie est finie. Choisissez la suite.

## Pausing and stopping.

game-paused = En pause. Dites « continuer ».
    .touch = En pause.
game-paused-mark = En pause.
game-is-paused = La partie est en pause. Dites « continuer ».
    .touch = La partie est en pause. Choisissez Continuer.
game-stop =
    { $quit ->
        [yes] Pause, abandonner ou quitter ?
       *[no] Pause, ou abandonner ?
    }
game-pause = Pause
game-resign = Abandonner
game-quit = Quitter
game-confirm-resign = Abandonner ? Cela compte comme une défaite.
game-resigned = Vous avez abandonné.

## Words that could mean two things.

game-last-card = Entendre le dernier coup, ou jouer votre { $card } ?
game-last-play = Entendre le dernier coup
    .also = entendre | écouter | le dernier coup
game-play-card = Jouer { FORM($card, "the") }
    .also = jouer | joue-la | jouer ma carte
game-back = Annuler votre coup, ou réécouter ?
game-undo = Annuler mon coup
game-hear-again = Réécouter
    .also = répéter | encore

## Taking back.

game-take-back = Reprendre { FORM($card, "the") } ?
game-took-back = Vous reprenez { FORM($card, "the") }.
game-it-stands = Le coup est maintenu.
game-nothing-to-undo = Vous n'avez aucun coup à annuler.

## The end.

game-when-out = Écouter la suite, entendre le résultat, ou nouvelle partie ?
game-listen-on = Écouter la suite
    .also = écouter | la suite
game-result = Entendre le résultat
    .also = le résultat | passer
game-another = Nouvelle partie
game-listening-on = Voici la suite.
game-offer-short = Je peux faire plus court, sans annoncer les couleurs. Ça vous dit ?
game-shortened = Je ferai plus court. Pour tout entendre, dites « mode normal ».
game-rematch = Revanche
    .also = rejouer | on rejoue
game-what-next = { OR($offers) } ?
