# Why the game cannot listen, or listens less well.

-recognizer-way-on = Pour obtenir un modèle vocal, choisissez « améliorer la reconnaissance » dans le menu.

recognizer-none-built-in = Cet ordinateur n'a pas de reconnaissance vocale intégrée. { -recognizer-way-on }
recognizer-none-for-language = Je ne comprends pas encore le français parlé, mais le clavier fonctionne. { -recognizer-way-on }
recognizer-no-model = { $name } n'a pas encore de modèle. { -recognizer-way-on }
recognizer-no-library = Impossible de charger la bibliothèque { $name }. Réinstallez le jeu pour la réparer.
recognizer-damaged = Le modèle de { $name } est endommagé. { -recognizer-way-on }
recognizer-built-in-damaged = Impossible de charger la reconnaissance vocale intégrée. Réinstallez le jeu pour la réparer.
recognizer-folder-absent = Le dossier du modèle est introuvable. { -recognizer-way-on }
recognizer-folder-empty = Le dossier du modèle est vide. { -recognizer-way-on }
recognizer-folder-unreadable = Le dossier du modèle est illisible. { -recognizer-way-on }
recognizer-not-vosk = Ce dossier ne contient pas de modèle Vosk. { -recognizer-way-on }
recognizer-too-large = C'est un grand modèle, qui ne sait pas se limiter aux commandes du jeu. { -recognizer-way-on }
recognizer-partly-unpacked = Le modèle n'est décompressé qu'en partie. { -recognizer-way-on }
recognizer-other-language = Ce modèle n'est pas fait pour le français. { -recognizer-way-on }

recognizer-too-slow = Cet ordinateur est trop lent pour les phrases libres : je n'écoute que les commandes prévues. Pour les connaître, dites « aide ».
recognizer-slow = Cet ordinateur met du temps à comprendre la parole, et les réponses tarderont. Le clavier est plus rapide.
recognizer-taking-turns = Ma voix couvre la vôtre. Parlez quand j'ai fini, ou mettez un casque.
