menu-title = Le 99.
menu-main = Menu
menu-item =
    { $item ->
        [continue] Continuer
        [new_game] Nouvelle partie
        [play_offline] Jouer hors ligne
        [daily] Donne du jour
        [rivals] Rivaux
        [puzzle] Énigme
        [mistakes] Travailler mes erreurs
        [achievements] Trophées
        [clear_statistics] Effacer mes statistiques
        [play_online] Jouer en ligne
        [tutorial] Tutoriel
        [settings] Réglages
        [improve] Améliorer la reconnaissance
        [statistics] Statistiques
        [rules] Règles
        [sounds] Sons
        [keys] Touches
        [doctor] Tester le micro
        [launcher] Créer un raccourci
        [undo] Annuler mon coup
        [pause] Pause
        [status] Situation
        [last_plays] Derniers coups
        [why] Pourquoi
        [review] Analyse
        [next_lesson] Leçon suivante
        [previous_lesson] Leçon précédente
        [lessons] Leçons
        [help] Aide
        [resign] Abandonner
        [menu] Menu
        [saves] Parties sauvegardées
        [repeat] Répéter
        [hint] Conseil
       *[quit] Quitter
    }
menu-help =
    { $by ->
        [tap] Touchez « Jouer hors ligne » pour choisir vos adversaires. Le reste est dans Autres choix.
        [swipe] Balayez à droite ou à gauche pour parcourir le menu, et touchez deux fois pour valider.
       *[other] Une phrase suffit pour lancer une partie : « jouer contre deux robots difficiles avec six jetons ».
    }
menu-reminder =
    { $by ->
        [words] Vous êtes toujours au menu. Pour l'entendre, dites « aide ».
       *[other] Vous êtes toujours au menu.
    }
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
menu-more = Autres choix
    .also = autres | le reste
menu-next-lesson = Leçon { $number }, { $title }
menu-options = Options de la table
menu-read = { $title } : { OR($offers) }.
menu-heading = { SENTENCE($title) }
menu-valued = { CAP($label) } : { $value }.
menu-way-out =
    { $way ->
        [back] Retour
        [skip] Passer
       *[cancel] Annuler
    }
    .also = terminé | fini | fermer
menu-challenges = Défis
    .also = les défis
