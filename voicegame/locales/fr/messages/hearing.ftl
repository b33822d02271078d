hearing-pardon = Pardon ?
hearing-heard = J'ai entendu « { $words } ».
hearing-not-understood = Je n'ai pas compris. Pour savoir quoi dire, dites « aide ».
hearing-did-you-say = Vous avez dit « { $words } » ?
hearing-one-at-a-time = Une carte à la fois. Répondez par oui ou par non.
hearing-offer-check = Voulez-vous tester le micro ?
hearing-can-type = Vous pouvez aussi utiliser le clavier.
