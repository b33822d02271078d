# Each must be understood as the command that it names.
settings-item =
    { $item ->
        [rate-raise] Plus vite
        [rate-lower] Moins vite
        [make_rules] Changer les règles
        [speech_volume-raise] Plus fort
        [speech_volume-lower] Moins fort
        [effects_volume-raise] Bruitages plus forts
        [effects_volume-lower] Bruitages moins forts
        [bind] Changer une touche
       *[reset_speech] Réinitialiser la voix
    }
settings-switch = { $on ->
        [yes] avec
       *[no] sans
    } { $title }

## The reply to a change.

settings-now =
    { $setting ->
        [rate] { $value } mots par minute.
        [speech_volume] Volume { $value }.
        [effects_volume]
            { $value ->
                [0] Bruitages coupés.
               *[other] Bruitages à { $value }.
            }
        [voice] Voici la voix { $value }.
        [speakers] Le son sort sur { $value }.
        [microphone] J'écoute avec { $value }.
        [output]
            { $value ->
                [speech] C'est moi qui parle.
                [screen-reader] C'est votre lecteur d'écran qui parle.
               *[text] J'écrirai sans parler.
            }
        [verbosity]
            { $value ->
                [normal] J'annoncerai tout.
                [short] Je n'annoncerai plus les couleurs.
               *[brief] Je dirai le strict minimum.
            }
        [bot_pace]
            { $value ->
                [fast] Les robots joueront sans attendre.
                [normal] Les robots marqueront une petite pause.
               *[slow] Les robots prendront leur temps.
            }
        [confirmation]
            { $value ->
                [always] Je demanderai confirmation à chaque coup.
                [never] Je jouerai ce que j'entends, sans confirmation.
               *[unsure] Je demanderai confirmation en cas de doute.
            }
        [warnings]
            { $value ->
                [yes] Je vous avertirai avant un coup qui coûte des jetons.
               *[no] Je ne vous avertirai plus.
            }
        [coach]
            { $value ->
                [yes] Je vous signalerai les coups qui coûtent cher.
               *[no] Je ne commenterai plus vos coups.
            }
        [listening]
            { $value ->
                [wake-word] J'attendrai le mot d'appel.
               *[other] Plus besoin du mot d'appel.
            }
        [wake_word] Le mot d'appel est « { $value } ».
        [headphones]
            { $value ->
                [yes] Avec un casque, pas besoin du mot d'appel.
               *[no] Entendu, vous utilisez des haut-parleurs.
            }
        [echo_typing]
            { $value ->
                [yes] Je dirai chaque touche que vous tapez.
               *[no] Je ne dirai plus les touches que vous tapez.
            }
        [quick_keys]
            { $value ->
                [yes] Touches rapides activées. La barre oblique permet de taper une ligne, comme « désactiver les touches rapides ».
               *[no] Touches rapides désactivées.
            }
        [rising_only]
            { $value ->
                [yes] Dans les prochaines parties, un palier ne compte qu'en montant.
               *[no] Dans les prochaines parties, un palier compte aussi en descendant.
            }
        [server]
            { $given ->
                [yes] Le serveur est { $value }.
               *[no] J'utiliserai le réseau local.
            }
        [read_back]
            { $value ->
                [yes] En ligne, vous aurez deux secondes pour annuler un coup dit à voix haute.
               *[no] En ligne, un coup dit à voix haute partira aussitôt.
            }
        [chat]
            { $value ->
                [yes] Vous entendrez le tchat.
               *[no] Le tchat est coupé.
            }
        [name] Vous vous appelez { $value }.
       *[other] { $plainly }
    }
settings-reset = Voix réinitialisée.
settings-language = Français.
settings-which-language = Quelle langue : { OR($names) } ?
    .title = Langue
settings-which-wake-word = Lequel : { OR($words) } ?
    .title = Mot d'appel

## Changes that could cut the player off.

settings-keep = { $now } On garde ce réglage ?
settings-keep-wake-word = Pour garder le mot d'appel, dites « { $word }, oui ».
    .touch = Les commandes vocales commencent désormais par « { $word } ». On garde ce réglage ?
settings-kept = Réglage conservé.
settings-changed-back = Retour au réglage précédent.
settings-stop-speaking =
    { $output ->
        [screen-reader] Passer au lecteur d'écran ? Je ne parlerai plus.
       *[text] Passer en mode texte ? Je ne parlerai plus.
    }

## Refusals.

settings-not-changed = Rien n'a changé.
settings-wake-word-taken = Impossible : ces mots sont déjà une commande.
settings-no-other =
    { $setting ->
        [voice] Il n'y a pas d'autre voix.
        [speakers] Il n'y a pas d'autre haut-parleur.
       *[microphone] Il n'y a pas d'autre micro.
    }
settings-no-such-name =
    { $setting ->
        [voice] Aucune voix ne porte ce nom. Dites « voix suivante ».
        [speakers] Aucun haut-parleur ne porte ce nom. Dites « haut-parleur suivant ».
       *[microphone] Aucun micro ne porte ce nom. Dites « micro suivant ».
    }
settings-refused = Rien n'a changé. { CAP($title) } : il faut { $allowed }.
settings-title =
    { $setting ->
        [rate] vitesse
        [voice] voix
        [natural_voice] voix naturelle
        [language] langue
        [speech_volume] volume
        [effects_volume] volume des bruitages
        [speakers] haut-parleur
        [microphone] micro
        [output] sortie
        [verbosity] verbosité
        [bot_pace] rythme des robots
        [confirmation] confirmation
        [warnings] avertissements
        [coach] coach
        [remarks] remarques
        [listening] écoute
        [wake_word] mot d'appel
        [headphones] casque
        [echo_typing] écho clavier
        [quick_keys] touches rapides
        [opponents] adversaires
        [tokens] jetons
        [rule_set] règles
        [rising_only] montée seule
        [name] nom
        [server] serveur
        [read_back] relecture
        [chat] tchat
       *[keys] touches
    }
settings-allowed =
    { $setting ->
        [wake_word] un à trois mots
        [name] un nom de 24 caractères au maximum, autre que 'you'
        [server] l'adresse d'un serveur, ou rien pour le réseau local
       *[other] le nom d'une voix, ou rien pour la voix habituelle
    }
settings-group =
    { $group ->
        [speech] Parole
        [sound] Son
        [listening] Écoute
        [game] Jeu
        [online] En ligne
       *[keyboard] Clavier
    }
settings-choice =
    { $choice ->
        [on] oui
        [off] non
        [speech] voix du jeu
        [screen-reader] lecteur d'écran
        [text] texte
        [short] mode court
        [brief] mode bref
        [fast] rapide
        [slow] lent
        [never] jamais
        [unsure] en cas de doute
        [always] toujours
        [auto] automatique
        [open] permanente
        [wake-word] après le mot d'appel
       *[normal] normal
    }
settings-unset =
    { $setting ->
        [name] aucun
        [server] réseau local
       *[other] par défaut
    }
settings-heading = { CAP($title) } { $value }
settings-between = un nombre de { $least } à { $most }
settings-one-of = { OR($values) }
