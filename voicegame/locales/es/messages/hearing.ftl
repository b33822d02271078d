hearing-pardon = ¿Cómo?
hearing-heard = Oí "{ $words }".
hearing-not-understood = No entiendo. Di "ayuda" para saber qué decir.
hearing-did-you-say = ¿Dijiste "{ $words }"?
hearing-one-at-a-time = Vamos carta por carta. Di sí o no.
hearing-offer-check = ¿Probamos el micrófono?
hearing-can-type = También puedes escribir.
