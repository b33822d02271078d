# The sound check.

doctor-begins = Test du son.
doctor-stopped = Test du son interrompu.
doctor-done =
    { $healthy ->
        [yes] Terminé. Je n'ai trouvé aucun problème.
       *[no] Terminé. Il y a quelque chose à corriger.
    }
doctor-log = Les erreurs sont notées dans { $path }
doctor-log-aloud = Les erreurs sont notées dans le fichier { $file }.

doctor-voice =
    { $natural ->
        [yes] Voix : la voix naturelle, à { $rate } mots par minute.
       *[no] Voix : { $voice }, à { $rate } mots par minute.
    }
doctor-reader = Voix : votre lecteur d'écran, { $name }.
doctor-no-reader = Aucun lecteur d'écran ne répond, alors j'utilise ma propre voix. Lancez le vôtre, ou choisissez le mode texte.
doctor-text-only = Voix : aucune, en mode texte.
doctor-volume-low = Le volume de la voix est très bas. Dans le jeu, dites « réinitialiser la voix ».
doctor-speakers =
    { $named ->
        [yes] Haut-parleurs : { $name }.
       *[no] Haut-parleurs : ceux du système.
    } Voici un son à gauche, puis à droite.

doctor-models =
    J'écoute avec { AND($ears) }. { $missing ->
        [yes] Pour que je vous comprenne mieux, dites « améliorer la reconnaissance » dans le menu.
       *[no] { "" }
    }
doctor-ear =
    { $ear ->
        [vosk] Vosk
        [whisper] Whisper
       *[other] la reconnaissance vocale intégrée
    }

doctor-microphone-off = Micro : coupé, à votre demande.
doctor-microphone-silent = Micro : aucun son pour l'instant. Si je ne vous entends jamais, vérifiez qu'il est activé et autorisé.
doctor-microphone-works = Micro : il fonctionne, avec des pointes à { $percent } pour cent.
doctor-microphone-good = Micro : bon niveau, avec des pointes à { $percent } pour cent.
doctor-microphone-quiet = Micro : très faible. Rapprochez-vous, ou montez son niveau.

doctor-commands = Voici trois commandes. Répétez chacune après moi, ou dites « stop » pour sortir.
doctor-say = Dites : { $command }.
doctor-command =
    { $number ->
        [1] cinq de cœur
        [2] joue l'as à onze
       *[3] roi de trèfle
    }
doctor-got-it = Bien reçu.
doctor-sounded-like = J'ai cru entendre { $heard }.
doctor-missed =
    { $voice ->
        [yes] Je n'ai pas compris.
       *[no] Je n'ai rien entendu.
    }
doctor-understood =
    { $count ->
        [1] J'en ai compris une sur { $of }.
       *[other] J'en ai compris { $count } sur { $of }.
    }
doctor-advice = Essayez dans une pièce plus calme, ou avec un micro-casque. Le clavier fonctionne toujours.

doctor-echo =
    { $state ->
        [none] Écho : aucun. Vous pouvez me couper la parole.
        [cancelled] Écho : je m'entends, mais je filtre ma voix. Vous pouvez me couper la parole.
        [taking-turns] Écho : trop fort pour être filtré, alors attendez que j'aie fini. Pour me couper la parole, baissez le son ou mettez un casque.
       *[other] Écho : je n'ai pas pu le mesurer.
    }
