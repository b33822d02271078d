### Making rules by talking or tapping.

making-title = Changer les règles
making-ask =
    { $first ->
        [no] Autre chose ?
       *[yes]
            { $words ->
                [yes] Dites un changement, comme « le roi fait 99 » ou « cinq cartes chacun ». Ou dites « autres règles », ou « terminé ».
               *[no] Choisissez quoi changer.
            }
    }
making-item =
    { $item ->
        [card] Une carte
        [hand] Taille de la main
        [tokens] Jetons
        [milestones] Paliers
        [name] Nom
        [other] Autres règles
        [undo] Revenir en arrière
        [open] Ouvrir un fichier de règles
        [write] Créer un fichier de règles
        [read] Lire les changements
        [drop] Abandonner les changements
        [copy] Nouvelles règles
        [delete] Supprimer ces règles
        [plus] Ajoute
        [minus] Retire
        [set] Fixe le total
        [double] Double
        [halve] Divise
        [nothing] Sans effet
        [choice] Un choix entre deux
        [turn] Qui joue ensuite
        [suit] Une seule couleur
        [usual] Comme d'habitude
        [skip] Saute un joueur
        [reverse] Change de sens
        [choose] Au choix du joueur
        [three] Les trois paliers : 33, 66 et 99
        [limit] Seulement dépasser 99
       *[done] Terminé
    }
making-which-card = Quelle carte
making-instead = { $rule } À la place
making-first = Premier choix
making-second = Second choix
making-row = De { $first } à { $last }
making-how-many = { making-item } : de { $first } à { $last } ?
making-tokens = Jetons : { $tokens } chacun.
making-called = Elles s'appellent { $name }.
making-call-it = on les appelle … | renomme-les en … | renomme-les … | change le nom en … | appelle-les règles de … | appelle-les les règles de … | appelle-les règles … | appelle-les … | appelle-la … | appelle-le … | appelez-les … | appelle ça … | appelle les … | nomme-les … | elles s'appellent … | le nom est …
making-not-understood = Je n'ai pas compris. Nommez une carte et son effet, ou dites « terminé ».
    .touch = Choisissez quoi changer.
making-already = C'est déjà le cas.
making-slow = Pas de changement : en jouant prudemment, on ne perdrait presque jamais de jeton. Plus de cartes doivent faire monter le total.
making-too-large = Une carte accepte un nombre jusqu'à 99.
making-long-name = Un nom compte de 1 à { $most } caractères.
making-done-too = c'est tout | rien d'autre | j'ai fini | fini
making-delete-too = supprime-les | supprime ces règles | supprime les règles | efface-les | supprimer
making-delete = Supprimer les règles { $name } ? Les parties sauvegardées les gardent.
making-no-longer =
    { CAP(FORM($card, "the")) } ne { $turn ->
        [skips] fait plus passer de tour
        [reverses] change plus le sens
       *[chooses] laisse plus choisir qui joue ensuite
    }.
making-copy-too = un nouveau jeu de règles | fais une copie | copie-les | un autre jeu de règles
making-name-only = … s'il te plaît | … s'il vous plaît | … plutôt | plutôt …
making-help = Nommez une carte et son effet, comme « le roi fait 99 ». Ou dites « cinq cartes chacun », « trois jetons chacun », « sans 33 ni 66 », « appelle-les Mamie », « revenir en arrière », « fais une copie », « annuler » ou « terminé ».
    .touch = Choisissez quoi changer, puis Terminé.
making-which-milestones = Quels totaux comptent ? 1, à la fois 33, 66 et 99. 2, seulement dépasser 99.
making-undone = C'est défait.
making-keep-old = Garder aussi les règles { $name } telles qu'elles étaient ?
making-drop = Abandonner les changements ?
making-dropped = Changements abandonnés.
making-deleted = Règles supprimées.
making-built-in = Les règles { $name } font partie du jeu, et restent.
making-read-too = qu'est-ce que j'ai changé | qu'est-ce qui a changé | relis-les
making-undo-too = annule ça | oups
making-drop-too = tout recommencer | oublie tout
making-copied = C'est maintenant une copie. Les premières restent comme avant.
making-nothing-to-undo = Aucun changement à défaire.
