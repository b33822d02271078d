hearing-pardon = Pardon?
# $words are the player's own, as they were heard.
hearing-heard = I heard "{ $words }".
hearing-not-understood = I did not understand. Say "help" for what you can say.
hearing-did-you-say = Did you say "{ $words }"?
hearing-one-at-a-time = One card at a time. Say yes or no.
hearing-offer-check = Shall I check the microphone?
hearing-can-type = You can also type.
