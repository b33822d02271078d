saves-none =
    { $advise ->
        [yes] Aucune partie en attente. Dites « nouvelle partie ».
       *[no] Aucune partie en attente.
    }
    .touch = Aucune partie en attente.
saves-unreadable = Je ne peux pas ouvrir les sauvegardes. Vérifiez les droits d'accès au dossier du jeu.
saves-choose =
    { $purpose ->
        [list] La plus récente d'abord : { $games } Dites un numéro pour la reprendre, ou « supprimer une sauvegarde ».
        [delete] Laquelle supprimer ? Dites un numéro. La plus récente d'abord : { $games }
       *[resume] Dites un numéro. La plus récente d'abord : { $games }
    }
    .touch = Quelle partie ? La plus récente d'abord : { $games }
saves-online = une table en ligne
saves-game = { $when }, contre { LIST($opponents) }, manche { $round }, total { $total }, jetons : { $own } contre { AND($others) }
saves-delete = { CAP($game) }. La supprimer pour de bon ?
saves-deleted = Partie supprimée.
saves-kept = Je la garde.
saves-seat-in-use = C'est la table où vous êtes. Dites « quitter la table ».
saves-delete-one = Supprimer une sauvegarde
