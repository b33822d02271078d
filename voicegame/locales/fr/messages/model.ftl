# Fetching and installing speech models.

## Faults

model-unreachable = Le site de téléchargement est injoignable. Vérifiez la connexion Internet.
model-refused = Le site de téléchargement n'a pas fourni le modèle. Réessayez plus tard.
model-cut-off = Le téléchargement a été coupé. Vérifiez la connexion Internet et réessayez : il reprendra où il en était.
model-arrived-damaged = Le fichier téléchargé est endommagé. Réessayez plus tard.
model-download-too-large = Le fichier à télécharger est trop gros pour être le modèle. Réessayez plus tard.
model-failed = Le téléchargement a échoué. Réessayez plus tard.
model-busy = Le modèle vocal est déjà en cours d'installation. Patientez.
model-disk-full = Le disque est plein. Libérez { $megabytes } mégaoctets et réessayez.
model-not-copied = Impossible de copier le modèle vocal dans le dossier du jeu. Vérifiez les droits d'accès aux dossiers et réessayez.
model-no-such-source = Aucun fichier ni dossier ne s'appelle { $source }. Vérifiez le nom.
model-file-missing = Ce dossier ne contient pas le fichier { $file }. Prenez-le dans { $hub }, sur Hugging Face.
model-file-differs = Le fichier { $file } est endommagé, ou appartient à un autre modèle. Reprenez-le dans { $hub }, sur Hugging Face.
model-bad-zip = Ce fichier est endommagé, ou n'est pas un zip. Téléchargez-le à nouveau.
model-too-large = C'est trop gros pour être le modèle vocal du jeu. Prenez un des petits modèles de Vosk.
model-unsafe-zip = Ce zip est dangereux : il écrit hors de son dossier. Prenez un des petits modèles de Vosk.
model-damaged = Le modèle vocal est endommagé, ou ne fonctionne pas sur cet ordinateur.

## The `model` command

model-entry =
    { $name } : { $name ->
        [vosk] reconnaît vite les commandes en anglais.
        [whisper] comprend le langage courant, en anglais et en espagnol.
        [whisper-base] un Whisper plus grand, pour le français.
        [piper] une voix anglaise naturelle.
       *[other] le plus grand, pour le hindi.
    } { $megabytes } Mo, licence { $licence }, { $installed ->
        [yes] installé.
       *[no] non installé.
    }
model-downloading = Téléchargement du modèle vocal, { $megabytes } Mo.
model-copying = Copie du modèle vocal.
model-percent = { $percent } pour cent.
model-already-installed = Ce modèle est déjà installé, et il fonctionne.
model-installed =
    { $name ->
        [vosk] Le modèle vocal est installé. Le jeu écoutera désormais avec Vosk.
        [piper] La voix naturelle est installée. Pour l'utiliser, dites « voix naturelle » dans le jeu.
       *[other] Le modèle vocal est installé. Le jeu écoutera désormais avec Whisper.
    }
model-needs-library = Cette version du jeu ne peut pas encore l'utiliser. Installez le jeu avec son option natural-voice.
model-needs-source = Le jeu ne télécharge un modèle Vosk que pour l'anglais. Pour une autre langue, indiquez son fichier zip ou son dossier.
model-wanted = Pour bien comprendre la parole, le jeu a besoin d'un téléchargement de { $megabytes } Mo. Pour vous en passer, appuyez sur Contrôle C.
model-none-wanted = Il n'y a aucun modèle vocal à télécharger.
