## The game's own files.

storage-closed =
    { $what ->
        [statistics] Impossible d'ouvrir le fichier des statistiques.
        [progress] Impossible d'ouvrir le fichier de progression.
        [practice] Impossible d'ouvrir le fichier d'entraînement.
       *[save] Impossible d'ouvrir une sauvegarde.
    } Vérifiez les droits d'accès au dossier du jeu.
storage-unusable =
    { $newer ->
        [yes] { $what ->
            [statistics] Le fichier des statistiques vient d'une version plus récente du jeu.
            [progress] Le fichier de progression vient d'une version plus récente du jeu.
            [practice] Le fichier d'entraînement vient d'une version plus récente du jeu.
           *[save] Un fichier de sauvegarde vient d'une version plus récente du jeu.
        }
       *[no] { $what ->
            [statistics] Le fichier des statistiques est endommagé.
            [progress] Le fichier de progression est endommagé.
            [practice] Le fichier d'entraînement est endommagé.
           *[save] Un fichier de sauvegarde est endommagé.
        }
    } { $kept ->
        [yes] Je l'ai mis de côté, et je continue sans lui.
       *[no] Je continue sans lui.
    }
storage-saves-unreadable = Je ne peux pas ouvrir vos sauvegardes. Vérifiez les droits d'accès au dossier du jeu.
storage-not-saving =
    { $full ->
        [yes] Le disque est plein : rien n'est sauvegardé.
       *[no] Impossible d'écrire dans le dossier du jeu : rien n'est sauvegardé.
    } Vous pouvez continuer à jouer.
storage-two-copies = Cette partie a aussi continué dans une autre fenêtre. Je sauvegarde les deux séparément.
storage-overtaken = Cette partie a avancé dans une autre fenêtre. Pour reprendre de là, quittez et rouvrez Ninety-Nine.
storage-record-unwritable = Impossible d'écrire dans le fichier d'enregistrement. Vous pouvez continuer à jouer.

## The settings file as a whole.

storage-settings-unused = { $cause } J'utilise les réglages par défaut.
storage-settings-unkept = { $cause } Vos changements seront perdus quand vous quitterez.
storage-settings-closed = Impossible d'ouvrir le fichier des réglages.
storage-settings-version = Le fichier des réglages vient d'une autre version. J'en garde ce que je peux.

## One line of it.

storage-settings-line = J'ai ignoré la ligne { $line } du fichier des réglages, qui est illisible.
storage-settings-unknown = Le fichier des réglages contient un réglage inconnu : { $name }.
storage-settings-key = Dans le fichier des réglages, la touche choisie pour { $action } est inutilisable. Je garde la touche habituelle.
storage-settings-choice = Dans le fichier des réglages, { $name } doit valoir { OR($choices) }. J'utilise la valeur par défaut.
storage-settings-number = Dans le fichier des réglages, { $name } doit être un nombre de { $least } à { $most }. J'utilise la valeur par défaut.
# Leave easy, medium, hard, total, f5 and the language codes as they are: the file takes only those.
storage-settings-text =
    { $setting ->
        [opponents] Dans le fichier des réglages, { $name } doit être une liste de un à cinq niveaux, parmi easy, medium et hard.
        [name] Dans le fichier des réglages, { $name } doit faire 24 caractères au maximum, et ne peut pas être "you".
        [wake_word] Dans le fichier des réglages, { $name } doit compter un à trois mots.
        [language] Dans le fichier des réglages, { $name } doit être un code de langue, comme fr ou en.
        [server] Dans le fichier des réglages, { $name } doit être l'adresse d'un serveur, ou rester vide.
        [keys] Dans le fichier des réglages, { $name } doit être une table d'actions et de touches, comme total = "f5".
       *[other] Dans le fichier des réglages, { $name } doit être un nom entre guillemets, ou rester vide.
    } J'utilise la valeur par défaut.
storage-settings-more =
    { $count ->
        [one] Il y a une autre erreur.
       *[other] Il y a { $count } autres erreurs.
    }
storage-settings-unreadable =
    { $cause ->
        [too-large] Le fichier de réglages dépasse { $kilobytes } kilooctets.
        [rich-text] Le fichier de réglages est en texte enrichi : il faut du texte brut.
       *[not-text] Le fichier de réglages n'est pas du texte brut.
    }
storage-settings-twin = J'utilise { $used }, et non { $file } qui est à côté. N'en gardez qu'un.
