download-offer =
    { $deaf ->
        [yes] Pour comprendre ce que vous dites,
       *[no] Pour mieux vous comprendre,
    } { $count ->
        [one] puis-je télécharger un modèle vocal ? Il fait { $megabytes } mégaoctets.
       *[other] puis-je télécharger { $count } modèles vocaux ? Ils font { $megabytes } mégaoctets en tout.
    }
download-started = Téléchargement en arrière-plan.
download-under-way = Le téléchargement en est à { $percent } pour cent.
download-progress = Téléchargement, { $percent } pour cent.
download-not-needed = Les modèles vocaux sont déjà installés.
download-unusable = Cette version du jeu ne peut pas utiliser d'autre modèle vocal.
download-failed =
    { $cause } { $more ->
        [yes] J'essaie le modèle suivant.
       *[no] { "" }
    }
download-done =
    { $whole ->
        [yes] Téléchargement terminé. Je vous comprendrai mieux.
       *[no] Un modèle vocal est installé. Pour l'autre, dites plus tard « améliorer la reconnaissance ».
    }

download-natural-offer = Puis-je télécharger la voix naturelle ? Elle fait { $megabytes } mégaoctets.
download-natural-voice =
    { $speaking ->
        [yes] Voici la voix naturelle. Pour retrouver l'autre, dites « voix du système ».
       *[no] La voix naturelle est choisie. Pour l'entendre, dites « mode vocal ».
    }
    .touch = La voix naturelle est choisie.
download-system-voice = Voici la voix du système.
download-natural-not-in-language = La voix naturelle ne parle qu'anglais.
download-natural-not-on-server = Ce serveur n'a pas de voix naturelle.
download-natural-not-in-this-copy = Cette version du jeu est livrée sans la voix naturelle. La page d'installation du manuel explique comment l'ajouter.
