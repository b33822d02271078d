menu-title = Le 99.
menu-main = Menu : { OR($items) }.
# Each must be understood as the command that it names.
menu-item =
    { $item ->
        [continue] continuer
        [older_game] ancienne partie
        [new_game] nouvelle partie
        [play_offline] jouer hors ligne
        [play_online] jouer en ligne
        [tutorial] tutoriel
        [settings] réglages
        [improve] améliorer la reconnaissance
        [statistics] statistiques
        [rules] règles
        [sounds] sons
        [keys] touches
        [doctor] tester le micro
        [launcher] créer un raccourci
       *[quit] quitter
    }
menu-help = Une phrase suffit pour lancer une partie : « jouer contre deux robots difficiles avec six jetons ». Vous pouvez aussi dire { OR($rest) }.
menu-reminder = Vous êtes toujours au menu. Pour l'entendre, dites « aide ».
menu-step-away = Voulez-vous vous absenter de la table ?
menu-quit = Quitter le jeu ?
menu-goodbye =
    { $saved ->
        [yes] Partie sauvegardée. Pour la reprendre, ouvrez Ninety-Nine et dites « continuer ». Au revoir.
       *[no] Pour revenir, rouvrez Ninety-Nine. Au revoir.
    }
menu-hurried-goodbye =
    { $saved ->
        [yes] Partie sauvegardée.
       *[no] Au revoir.
    }
