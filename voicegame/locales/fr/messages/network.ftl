# Why a server said no. Each gives the cause and the way on.
network-refused =
    { $reason ->
        [no-table] Aucune table n'a ce code. Vérifiez-le auprès de l'hôte.
        [no-seat] Cette table est fermée, ou vous n'y avez plus de place. Créez-en une ou rejoignez-en une autre.
        [wrong-codes] Trop de codes erronés. Attendez une minute, puis réessayez.
        [table-full] Cette table est complète. Demandez à l'hôte de faire de la place.
        [server-full] Le serveur n'a plus de place pour une autre table. Réessayez plus tard.
        [too-many-tables] Votre réseau a trop de tables ouvertes. Quittez-en une, ou réessayez plus tard.
        [busy] Le serveur a trop de connexions. Réessayez dans une minute.
        [flood] Le serveur a reçu trop de messages de votre part. Attendez un instant, puis revenez à la table.
        [version] Le jeu et le serveur n'ont pas la même version. Mettez à jour le plus ancien.
        [not-seated] Vous n'êtes à aucune table. Créez-en une ou rejoignez-en une.
        [bad-name] Ce nom n'est pas accepté. Choisissez un nom court, fait de lettres.
        [removed] Vous pouvez créer une table ou en rejoindre une autre.
        [was-removed] L'hôte vous a retiré votre place pendant votre absence. Vous pouvez créer une table ou en rejoindre une autre.
        [replaced] Votre place a été reprise depuis un autre endroit. Continuez là-bas.
        [malformed] Le serveur n'a pas compris. C'est peut-être une ancienne version : essayez autre chose, ou demandez sa mise à jour.
        [too-fast] Trop de messages à la fois. Attendez un instant, puis réessayez.
        [fault] Le serveur n'a pas pu le faire. Réessayez.
        [not-storing] Le serveur ne peut pas sauvegarder pour l'instant. Vous pouvez continuer, mais s'il redémarre, les derniers coups seront perdus. Prévenez son responsable.
        [storing-again] Le serveur sauvegarde de nouveau.
        [cut-off] Pas de connexion : rien n'a été envoyé. Réessayez quand elle sera rétablie.
        [already-seated] Vous êtes déjà à une table. Quittez-la d'abord.
        [not-host] C'est réservé à l'hôte. Demandez-lui.
        [under-way] Une partie est en cours. Réessayez quand elle sera finie.
        [too-few] Il faut être deux pour jouer. Ajoutez un robot, ou attendez quelqu'un.
        [no-room] Les six places sont prises. Excluez d'abord un joueur.
        [no-such-member] Personne ici ne porte ce nom. Demandez qui est là.
        [removing-self] Vous ne pouvez pas vous exclure. Quittez plutôt la table.
        [no-game] Aucune partie en cours. L'hôte peut en lancer une.
        [watching] Vous suivez cette partie sans jouer. Vous pourrez jouer la prochaine.
        [stale] La partie a avancé, et cette carte n'a pas été jouée. Vérifiez le total.
        [not-your-turn] Ce n'est pas à vous. Attendez votre tour.
        [illegal] Vous ne pouvez pas jouer ça. Vérifiez votre main, et choisissez à nouveau.
        [no-timer] Il n'y a pas de minuteur. Prenez votre temps.
        [no-more-time] Ce tour ne peut plus être prolongé. Jouez une carte.
        [locked] Cette table est verrouillée. Demandez à l'hôte de la déverrouiller.
        [barred] Après une exclusion, vous ne pouvez pas revenir tout de suite à cette table. Créez-en une ou rejoignez-en une autre.
        [not-open] Cette table n'est plus ouverte. Redemandez les tables ouvertes.
        [newer-rules] Votre version du jeu ne connaît pas les règles de cette table. Mettez-la à jour, ou demandez à l'hôte les règles Baazi.
        [older-player] Quelqu'un ici a une ancienne version du jeu, qui n'accepte pas ces règles ou ces jetons. Cette personne doit d'abord la mettre à jour, ou partir.
        [cannot-host] L'hôte doit être une personne présente. Choisissez quelqu'un d'autre.
        [not-idle] Ce n'est pas cette personne qu'on attend. Réessayez à son tour.
       *[other] { $text }
    }

## Why a server could not be reached.

network-bad-address = Ce n'est pas une adresse de serveur. Donnez un nom ou un numéro, avec le port s'il y en a un.
network-no-server = Il faut un serveur. Pour donner son adresse, dites « changer de serveur ».
network-not-found = Aucune table n'a ce code sur ce réseau. Vérifiez le code, ou demandez à l'hôte l'adresse du serveur.
network-unknown-name = Aucun serveur ne porte ce nom. Vérifiez l'adresse et votre connexion Internet.
network-unreachable = Le serveur ne répond pas. Vérifiez l'adresse, et qu'il est bien en marche.
network-untrusted = Le certificat du serveur n'est pas fiable. Vérifiez l'adresse, ou prévenez son responsable.
network-not-ours = Cette adresse répond, mais ce n'est pas un serveur Ninety-Nine. Vérifiez-la.
network-bad-proxy = Le proxy de cet ordinateur est inutilisable. Modifiez-le, ou désactivez-le.
network-unreadable = Le serveur a envoyé des données que ce jeu ne sait pas lire. Mettez à jour le plus ancien des deux.
network-fault = Un problème de connexion est survenu. Pour réessayer, dites « continuer ».

## Hosting a table inside the player's own game.

network-cannot-listen = Cet ordinateur empêche le jeu de créer une table. Vérifiez le réseau et le pare-feu, ou utilisez un serveur.
network-offline = Cet ordinateur n'est relié à aucun réseau. Connectez-le, puis recréez la table.
network-cannot-advertise = Le code ne suffira pas à vos amis pour trouver cette table. Dites « adresse » pour savoir quel serveur leur indiquer.
network-cannot-store =
    { $cause ->
        [in-use] Le jeu est déjà ouvert sur cet ordinateur, avec une table. Fermez-le, ou rejoignez sa table.
        [newer] Les tables dans { $path } viennent d'une version plus récente du jeu. Mettez celle-ci à jour, ou utilisez un serveur.
       *[other] Impossible d'enregistrer les tables dans { $path }. Vérifiez les droits d'accès au dossier et l'espace libre.
    }
