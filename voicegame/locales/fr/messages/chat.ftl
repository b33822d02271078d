## Chat. It is spelled "tchat", or a synthesizer reads it as the animal.

chat-phrase =
    { $phrase ->
        [good_game] belle partie
        [hello] bonjour
        [good_luck] bonne chance
        [well_played] bien joué
        [thank_you] merci
       *[one_moment] un instant
    }
chat-from =
    { $long ->
        [yes] Tchat, { $name } dit : « { $text } ». Fin du message.
       *[no] Tchat, { $name } dit : « { $text } »
    }
chat-history = Derniers messages. { $lines } Fin des messages.
chat-line =
    { $own ->
        [yes] Vous avez dit : « { $text } ».
       *[no] { $name } a dit : « { $text } ».
    }
chat-nothing = Aucun message pour l'instant.
chat-nothing-from =
    { $own ->
        [yes] Vous n'avez rien dit.
       *[no] { $name } n'a rien dit.
    }
chat-whose = Les messages de qui ?

## Sending.

chat-ask =
    { $by ->
        [voice] Dites votre message.
        [words] Tapez votre message.
       *[other] Choisissez un message, ou tapez-en un.
    }
chat-ask-phrase = Dites { OR($phrases) }. Pour un autre message, utilisez le clavier.
chat-check = Votre message : « { $text } ». Je l'envoie ?
chat-sent = Envoyé.
chat-not-sent = Message non envoyé.
chat-too-long = Message non envoyé : { $most } caractères au maximum.
chat-bad-characters = Message non envoyé : les chevrons, les crochets et les caractères invisibles sont interdits.

## Muting one person.

chat-mute-whom = Masquer les messages de qui ?
chat-unmute-whom = Rétablir les messages de qui ?
chat-muted =
    { $muted ->
        [yes] Vous n'entendrez plus { $name }. Pour l'entendre à nouveau, dites « rétablir un joueur ».
       *[no] Vous entendrez de nouveau { $name }.
    }
chat-nobody-muted = Vous n'avez masqué personne.
chat-verbs = dis … | dites … | envoyer …
chat-question-words = ce que … | combien … | comment … | quel … | quelles … | à qui … | qui …
chat-addressing =
    dis à { $name } que je lui souhaite … | dis à { $name } que … | dis à { $name } … |
    dites à { $name } que je lui souhaite … | dites à { $name } que … | dites à { $name } … |
    dire à { $name } que … | dire à { $name } … | souhaite … à { $name } | souhaitez … à { $name } |
    demande à { $name } … | écris à { $name } … | parler à { $name } | parler avec { $name } |
    discuter avec { $name } | écrire à { $name } | message à { $name } | préviens { $name } que … |
    prévenez { $name } que … | quelque chose à { $name } | dis-{ $name } que … | dites-{ $name } que …
chat-wishing =
    { $phrase ->
        [hello] salue { $name } | saluez { $name } | salut { $name }
        [thank_you] remercie { $name } | remerciez { $name } | remercier { $name }
       *[other] souhaiter { $words } à { $name }
    } | dis { $words } à { $name } | dites { $words } à { $name } | { $words } { $name } | { $name } { $words }
chat-pronouns = lui | leur
