# Faults of the speakers, the microphone, the voice and the ears, each with its way on.

## Devices

sound-no-portaudio =
    { $system ->
        [linux] Il manque PortAudio, donc il n'y a pas de son. Installez le paquet libportaudio2.
       *[other] Il manque PortAudio, donc il n'y a pas de son. Réinstallez le jeu pour l'obtenir.
    }
sound-no-speakers = Je ne trouve aucun haut-parleur. Branchez-en un, ou un casque.
sound-no-microphone =
    { $system ->
        [linux] Je ne trouve pas de micro. Branchez-en un, ou jouez au clavier.
       *[other] Je ne trouve pas de micro. Branchez-en un et autorisez-le dans les réglages de confidentialité du système, ou jouez au clavier.
    }
sound-speakers-gone = Je ne trouve pas les haut-parleurs { $name }. J'utilise ceux du système.
sound-microphone-gone = Je ne trouve pas le micro { $name }. J'utilise celui du système.
sound-telephone-quality = Ce micro a un son de téléphone. Avec un autre, je vous comprendrais mieux.
sound-microphone-silent = Le micro ne capte rien. Vérifiez qu'il est activé, et autorisé pour cette application.
sound-microphone-clipping = Le micro sature. Baissez son niveau, ou reculez un peu.
sound-keeps-failing = Le son coupe sans arrêt. Vérifiez les haut-parleurs et le micro. Je continue d'essayer.
sound-microphone-keeps-failing = Le micro coupe sans arrêt. Rebranchez-le, ou jouez au clavier.
sound-back = Le son est revenu.
sound-microphone-back = Le micro fonctionne à présent.
sound-cut-out = Le son a coupé un instant.

## The voice

sound-no-voice =
    { $system ->
        [linux] Il manque espeak, donc je ne peux pas parler. Installez le paquet espeak-ng.
       *[other] Aucune voix ne fonctionne, donc je ne peux pas parler. Ajoutez-en une dans les réglages de synthèse vocale du système.
    }
sound-no-voice-for-language =
    { $language ->
        [en] Cet ordinateur n'a pas de voix anglaise.
        [es] Cet ordinateur n'a pas de voix espagnole.
        [fr] Cet ordinateur n'a pas de voix française.
        [hi] Cet ordinateur n'a pas de voix en hindi.
       *[other] Cet ordinateur n'a pas de voix pour cette langue.
    } { $remedy }
sound-add-voice =
    { $system ->
        [win32] Pour en ajouter une, ouvrez Paramètres, Heure et langue, Voix, Ajouter des voix. Puis relancez le jeu.
        [darwin] Pour en ajouter une, ouvrez Réglages Système, Accessibilité, Contenu énoncé, Voix système, Gérer les voix. Puis relancez le jeu.
       *[other] Pour en ajouter une, installez le paquet espeak-ng. Puis relancez le jeu.
    }
sound-no-scratch-folder = Je ne peux pas parler sans dossier temporaire. Libérez de l'espace sur le disque.
sound-voice-restarted = Ma voix s'est arrêtée un instant. Je l'ai relancée.
sound-voice-broken = La voix { $voice } ne fonctionne pas. J'en utilise une autre.
sound-voice-gone = Je ne trouve pas la voix { $voice }. J'en utilise une autre.
sound-voice-keeps-failing = Ma voix s'arrête sans cesse. Vérifiez l'espace sur le disque. Je continue d'essayer.
sound-natural-voice-missing = La voix naturelle n'est pas installée. J'utilise celle du système. Pour l'obtenir, dites « voix naturelle ».
sound-natural-voice-not-in-language = La voix naturelle ne parle pas français. J'utilise celle du système.
sound-natural-voice-damaged = La voix naturelle ne se charge pas. J'utilise celle du système. Pour la télécharger à nouveau, dites « voix naturelle ».
sound-natural-voice-fails = La voix naturelle s'arrête sans cesse. J'utilise celle du système.

## The ears.

sound-listening-again = Je n'ai plus rien entendu pendant un instant. J'écoute de nouveau.
sound-listening-keeps-failing = L'écoute s'arrête sans cesse. Jouez au clavier pendant que je réessaie.
sound-part-keeps-failing =
    { $part ->
        [vosk] Vosk s'arrête sans cesse, alors je m'en passe. Réinstallez son modèle.
        [whisper] Whisper s'arrête sans cesse, alors je m'en passe. Réinstallez son modèle.
        [detector] Le détecteur de voix s'arrête sans cesse, alors je me fie au volume. Mettez-vous au calme.
       *[other] La reconnaissance vocale intégrée s'arrête sans cesse, alors je m'en passe. Réinstallez le jeu.
    }
sound-part-needs-newer-processor =
    { $part ->
        [vosk] Vosk demande un processeur plus récent, alors je m'en passe.
        [whisper] Whisper demande un processeur plus récent, alors je m'en passe.
        [detector] Le détecteur de voix demande un processeur plus récent, alors je me fie au volume. Mettez-vous au calme.
       *[other] La reconnaissance vocale intégrée demande un processeur plus récent, alors je m'en passe.
    }
sound-detector-will-not-load =
    { $system ->
        [win32] Le détecteur de voix ne se charge pas, alors je me fie au volume. Essayez d'installer le redistribuable Visual C++ de Microsoft.
       *[other] Le détecteur de voix ne se charge pas, alors je me fie au volume. Essayez de réinstaller le jeu.
    }
