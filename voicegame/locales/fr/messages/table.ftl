## An online table. Nothing agrees with a player, whose gender is not known.

table-you = vous
table-members =
    { $count ->
        [0] Il n'y a que vous à la table.
       *[other] À la table : { AND($names) }.
    }
table-bots =
    { $count ->
        [one] { AND($names) } est un robot de niveau { $level }.
       *[other] { AND($names) } sont des robots de niveau { $level }.
    }
table-mark =
    { $count ->
        [one]
            { $mark ->
                [watching] { AND($names) } regarde.
                [ready] { AND($names) } veut commencer.
               *[away] { AND($names) } est hors ligne.
            }
       *[other]
            { $mark ->
                [watching] { AND($names) } regardent.
                [ready] { AND($names) } veulent commencer.
               *[away] { AND($names) } sont hors ligne.
            }
    }
table-own-mark =
    { $mark ->
        [watching] Vous regardez.
       *[ready] Pour vous, on peut commencer.
    }
table-host =
    { $own ->
        [yes] Vous êtes l'hôte.
       *[no] L'hôte est { $name }.
    }
table-is-locked = La table est verrouillée.
table-is-open = La table est ouverte à tous.

## Its options, which are listed in table-options.

table-options = { CAP(LIST($parts)) }.
table-tokens = { $tokens ->
            [1] un jeton
           *[other] { $tokens } jetons
        }
table-rules = règles { $name }
table-rules-differ = Ici, les règles sont différentes.
table-rising-only = montée seule
table-no-hints = sans conseils
# A synthesizer would say "vingt et un secondes".
table-seconds =
    { $seconds ->
        [1] une seconde
        [21] vingt et une secondes
        [31] trente et une secondes
        [41] quarante et une secondes
        [51] cinquante et une secondes
        [61] soixante et une secondes
        [81] quatre-vingt-une secondes
       *[other] { $seconds } secondes
    }
table-turn-seconds = { table-seconds } par tour
table-hints =
    { $on ->
        [yes] Les conseils sont autorisés.
       *[no] Les conseils sont interdits.
    }
table-timer =
    { $seconds ->
        [0] Le minuteur est désactivé.
       *[other] { CAP(table-seconds) } par tour.
    }
table-ask-tokens = Combien de jetons : { OR($counts) } ?
table-ask-any-tokens = Combien, de 1 à { $most } ?
table-other-tokens = Un autre nombre
table-timer-range = Le minuteur va de { $least } à { $most } secondes.

## Between games.

table-waiting-for-host = C'est à { $host } de lancer la partie.
table-host-may-start = { CAP(table-say) } « commencer » quand tout le monde sera là, ou « ajouter un robot ».
table-host-alone =
    { $open ->
        [yes] On attend des joueurs. Pour patienter contre des robots, { table-say } « jouer hors ligne » : je vous préviendrai.
       *[no] Donnez le code à vos amis, et { table-say } « commencer » quand ils seront là. Ou { table-say } « ajouter un robot ».
    }
table-all-ready = Tout le monde est prêt. { CAP(table-say) } « commencer ».
table-will-call = Je vous préviendrai quand quelqu'un arrivera.
table-wait-ended = Vous n'attendez plus de joueurs.
table-called-back =
    { $saved ->
        [yes] Retour à votre table en ligne. Votre partie contre les robots est sauvegardée.
       *[no] Retour à votre table en ligne.
    }
table-start-when-ready =
    { $host ->
        [yes] { CAP(table-say) } « commencer » quand vous voulez.
       *[no] L'hôte peut lancer la partie.
    }
table-rematch =
    { $host ->
        [yes] Pour rejouer, { table-say } « revanche ».
       *[no] L'hôte peut lancer une revanche.
    }
table-standings =
    { $games ->
        [one] Après une partie : { LIST($rows) }.
       *[other] Après { $games } parties : { LIST($rows) }.
    }
table-standing =
    { $own ->
        [yes]
            { $wins ->
                [0] vous n'avez aucune victoire
                [one] vous avez une victoire
               *[other] vous avez { $wins } victoires
            }
       *[no]
            { $wins ->
                [0] { $name } n'a aucune victoire
                [one] { $name } a une victoire
               *[other] { $name } a { $wins } victoires
            }
    }
table-no-standings = Pas encore de partie terminée à cette table.
table-help =
    { $host ->
        [yes] Dites « commencer », « ajouter un robot », « six jetons », « activer le minuteur », « ouvrir la table », « code », « qui est là » ou « quitter la table ». Pour le reste, « commandes ».
       *[no] Dites « prêt », « regarder », « qui est là », « envoyer bonjour » ou « quitter la table ». Pour le reste, « commandes ».
    }
    .touch = Choisissez quoi faire. Le reste est dans Participants et Réglages de la table.

## During a game.

table-game-begins = La partie commence. { $tokens ->
            [1] un jeton
           *[other] { $tokens } jetons
        } par joueur.
table-listening-in = Une partie est en cours. Vous la suivez sans jouer.
table-round = Manche { $round }.
table-game-ended = La partie a été arrêtée, sans vainqueur.
table-still-waiting =
    { $host ->
        [yes] On attend toujours { $name }. Vous pouvez dire « remplacer un joueur ».
       *[no] On attend toujours { $name }.
    }
table-help-game =
    { $host ->
        [yes] En ligne, il y a aussi « qui est là », « envoyer bien joué », « arrêter la partie » et « quitter la table ».
       *[no] En ligne, il y a aussi « qui est là », « envoyer bien joué », « regarder » et « quitter la table ».
    }
table-no-undo = En ligne, on ne peut pas annuler un coup.
table-hints-are-off = L'hôte a interdit les conseils.
table-no-pause = Pas de pause dans une partie en ligne.
table-always-saved = Une partie en ligne se sauvegarde toute seule.
table-move-on-its-way = Votre coup est en cours d'envoi.
table-no-game = Aucune partie en cours.
table-not-during-game = Une partie est en cours à cette table. Pour aller ailleurs, dites « quitter la table ».

## News.

table-news =
    { $kind ->
        [joined] { $name } arrive.
        [left] { $name } s'en va.
        [removed] L'hôte a exclu { $name }.
        [dropped] { $name } est hors ligne.
        [returned] { $name } est de retour.
        [bot-holds-seat] Un robot joue pour { $name }.
        [seat-to-bot] Un robot joue pour { $name }.
        [new-host] { $name } devient l'hôte.
        [time-added] Encore { table-seconds } pour { $name }.
        [time-up] Temps écoulé. Je joue le coup le plus sûr pour { $name }.
        [watching]
            { $playing ->
                [yes] { $name } laisse sa place à un robot.
               *[no] { $name } va regarder.
            }
        [dealt-in]
            { $playing ->
                [yes] { $name } reprend sa place.
               *[no] { $name } jouera la prochaine partie.
            }
        [willing] { $name } veut commencer.
        [unwilling] { $name } demande un instant.
        [locked] { $name } a verrouillé la table.
        [unlocked] { $name } a déverrouillé la table.
        [open-to-all] { $name } a ouvert la table à tous.
       *[private] { $name } a rendu la table privée.
    }
table-own-news =
    { $kind ->
        [removed] L'hôte vous exclut de la table.
        [seat-to-bot] L'hôte a donné votre place à un robot. Pour la reprendre, dites « je participe ».
        [new-host] Vous êtes maintenant l'hôte.
        [time-short]
            { $seconds ->
                [one] Il reste une seconde. Jouez, ou dites « plus de temps ».
               *[other] Il reste { table-seconds }. Jouez, ou dites « plus de temps ».
            }
        [time-added] Encore { table-seconds }.
        [time-up] Temps écoulé. Je joue le coup le plus sûr pour vous.
        [watching]
            { $playing ->
                [yes] Vous regardez, et un robot joue pour vous. Pour reprendre votre place, dites « je participe ».
               *[no] Vous regarderez sans jouer. Pour jouer, dites « je participe ».
            }
        [dealt-in]
            { $playing ->
                [yes] Vous êtes dans la partie.
               *[no] Vous jouerez la prochaine partie.
            }
        [willing] C'est noté : pour vous, on peut commencer.
        [unwilling] C'est noté, vous demandez un instant.
        [locked] La table est verrouillée. Personne d'autre ne peut entrer.
        [unlocked] La table est déverrouillée.
        [open-to-all] La table est ouverte à tous sur ce serveur.
       *[private] La table est privée. Il faut son code pour la rejoindre.
    }

## Choosing a person, and asking before what cannot be undone.

table-only-host = C'est réservé à l'hôte. Demandez à { $host }.
table-nobody = Il n'y a personne à choisir.
table-remove-whom = Qui exclure ?
table-remove-check = Exclure { $name } de la table ?
table-hand-over-whom = Qui sera l'hôte ?
table-hand-over-check = Confier la table à { $name } ?
table-replace-whom = Qui remplacer par un robot ?
table-replace-check = Remplacer { $name } par un robot ?
table-open-check = Ouvrir cette table à tous sur le serveur ?
table-end-check = Arrêter cette partie pour tout le monde ?
table-watch-check = Regarder, et laisser un robot jouer vos cartes ?
table-leave-check = Quitter votre place pour de bon ?
table-left = Vous avez quitté la table.
table-stop-how = { CAP(OR($ways)) } ?
table-do-end = arrêter la partie pour tous
    .also = arrêter la partie | pour tous
table-do-watch = regarder
table-do-leave = quitter la table
table-do-stay = rester

# The table's menu and buttons.
table-action =
    { $action ->
        [start] Commencer
        [ready]
            { $on ->
                [yes] Prêt
               *[no] Pas prêt
            }
        [more_time] Plus de temps
        [code] Code
        [players] Qui est là
        [chat] Tchat
        [chat_history] Lire le tchat
        [play_offline] Jouer hors ligne en attendant
        [standings] Classement
        [deal_in] Je participe
        [watch] Regarder
        [open_to_all]
            { $on ->
                [yes] Ouvrir la table
               *[no] Rendre la table privée
            }
        [lock]
            { $on ->
                [yes] Verrouiller la table
               *[no] Déverrouiller la table
            }
        [rule_set] Règles de la table
        [ask_for] Jetons de départ
        [timer]
            { $on ->
                [yes] Activer le minuteur
               *[no] Désactiver le minuteur
            }
        [table_hints]
            { $on ->
                [yes] Autoriser les conseils
               *[no] Interdire les conseils
            }
        [mute]
            { $on ->
                [yes] Masquer un joueur
               *[no] Rétablir un joueur
            }
        [replace] Remplacer un joueur
        [hand_over] Changer d'hôte
        [remove] Exclure un joueur
        [end_game] Arrêter la partie
       *[leave] Quitter la table
    }
table-say =
    { $by ->
        [words] dites
       *[other] choisissez
    }
table-do-rematch = Revanche
table-do-share = Partager le lien
table-do-go-back = Revenir à ma table en ligne
table-do-stop-waiting = Ne plus attendre de joueurs
table-stop-waiting-check = Quitter votre table en ligne, et ne plus attendre de joueurs ?
table-people = Participants
table-setup = Réglages de la table
table-bot-played = Un robot a joué pour vous pendant votre absence.
table-name-later = Pour les autres, vous restez { $name } jusqu'à la fin de cette partie.
table-renamed =
    { $own ->
        [yes] La table vous connaît sous le nom de { $new }.
       *[no] { $old } s'appelle maintenant { $new }.
    }
table-choose-bot = Choisir un robot
