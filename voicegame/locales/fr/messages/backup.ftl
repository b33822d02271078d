backup-menu = Copies de secours
backup-make = Faire une copie de secours
backup-restore = Restaurer une copie
backup-written = Copie enregistrée sous { $file }, dans { $folder }.
backup-handed-over = Votre copie est { $file }. Elle ira dans vos téléchargements.
backup-in-the-way = { $file } est un autre fichier, je n'y ai pas touché. Donnez un autre nom.
backup-unwritten =
    { $full ->
        [yes] Pas de copie : le disque est plein. Faites de la place et réessayez.
       *[no] Pas de copie : impossible d'écrire à cet endroit. Choisissez un autre fichier ou dossier.
    }
backup-choose = Choisissez le fichier de la copie.
backup-which = Quelle copie ?
backup-this-one = Restaurer { $file } ?
backup-none = Aucune copie dans Documents, Téléchargements ni sur le bureau. Mettez-la là, sous son nom d'origine, puis redemandez.
backup-restored =
    { $any ->
        [yes] J'ai restauré { AND($parts) }.
       *[no] Copie restaurée. Vos parties et réglages étaient déjà à jour.
    }
backup-count =
    { $what ->
        [saves] { $count } { $count ->
            [one] partie en cours
           *[other] parties en cours
        }
        [results] { $count } { $count ->
            [one] partie terminée
           *[other] parties terminées
        }
        [rules] { $count } { $count ->
            [one] fichier de règles
           *[other] fichiers de règles
        }
       *[settings] { $count } { $count ->
            [one] réglage
           *[other] réglages
        }
    }
backup-foreign = { $file } n'est pas une copie de ce jeu. Choisissez un autre fichier.
backup-unusable =
    { $newer ->
        [yes] { $file } vient d'une version plus récente. Mettez le jeu à jour, puis restaurez-la.
       *[no] { $file } est abîmé, rien n'a été restauré. Essayez une autre copie.
    }
backup-unreadable =
    { $missing ->
        [yes] Le fichier { $file } n'existe pas. Vérifiez son nom et son dossier.
       *[no] Impossible d'ouvrir { $file }. Choisissez un fichier lisible.
    }
backup-large = { $file } dépasse { $megabytes } mégaoctets, trop pour une copie. Choisissez un autre fichier.
backup-no-room = Ce serveur n'a pas la place pour { $file }. Supprimez des parties, ou restaurez-la sur un ordinateur.
backup-stopped =
    { $full ->
        [yes] Le disque est plein, tout n'a pas été restauré. Faites de la place et recommencez.
       *[no] Impossible d'écrire dans le dossier du jeu, tout n'a pas été restauré. Rien n'est perdu : recommencez plus tard.
    }
